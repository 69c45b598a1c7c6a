package org.ledgerdemain.web.store;

import java.util.List;
import org.ledgerdemain.web.support.TestService;

class H2ContractTest extends StoreContract {
    @Override
    public List<TestService> services() {
        return List.of(TestService.shared());
    }
}
