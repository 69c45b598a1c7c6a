package org.ledgerdemain.projections.vancian;

import org.ledgerdemain.domain.vancian.VancianMagic;
import org.ledgerdemain.projections.systems.SystemExtension;

abstract class VancianExtension implements SystemExtension {
    @Override
    public String system() {
        return VancianMagic.ID;
    }
}
