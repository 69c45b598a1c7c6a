package org.ledgerdemain.projections.goblins;

import org.ledgerdemain.domain.goblins.GoblinsAndGreatswords;
import org.ledgerdemain.projections.systems.SystemExtension;

abstract class GoblinExtension implements SystemExtension {
    @Override
    public String system() {
        return GoblinsAndGreatswords.ID;
    }
}
