package org.ledgerdemain.projections.scrolls;

import org.ledgerdemain.domain.scrolls.StudyScrollsSystem;
import org.ledgerdemain.projections.systems.SystemExtension;

abstract class ScrollExtension implements SystemExtension {
    @Override
    public String system() {
        return StudyScrollsSystem.ID;
    }
}
