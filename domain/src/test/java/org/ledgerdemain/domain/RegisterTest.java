package org.ledgerdemain.domain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.domain.Names.BRAM;
import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.ODO;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.casters.CasterId;

/** A magic system keeps its state in registers of its own. */
class RegisterTest {
    @Test
    void thingsKeepTheirPlaceWhenTheyChange() {
        Register<CasterId, String> familiars = Register.of("familiar");
        Campaign campaign = familiars.put(familiars.put(Campaign.UNSTARTED, ODO, "toad"), ILSA, "owl");
        campaign = familiars.update(campaign, ODO, toad -> "giant " + toad).atDawn(Set.of());
        assertThat(familiars.get(campaign, ODO)).isEqualTo("giant toad");
        assertThat(List.of(familiars.placeOf(campaign, ODO), familiars.placeOf(campaign, ILSA)))
                .containsExactly(1, 2);
        assertThat(familiars.find(campaign, BRAM)).isEmpty();
        assertThat(familiars.open(campaign)).isEmpty();
    }

    @Test
    void aThingThatClosesIsStillFound() {
        Register<CasterId, Integer> charges = Register.of("charges", left -> left > 0);
        Campaign campaign = charges.put(charges.put(Campaign.UNSTARTED, ODO, 1), ILSA, 5);
        campaign = charges.put(campaign, ODO, 0);
        assertThat(charges.open(campaign)).containsExactly(5);
        assertThat(charges.find(campaign, ODO)).contains(0);
    }

    @Test
    void everyIdCanStartWithAValue() {
        Register<CasterId, Integer> mana = Register.startingAt("mana", 10);
        Campaign campaign = mana.update(Campaign.UNSTARTED, ILSA, left -> left - 3);
        assertThat(List.of(mana.get(campaign, ILSA), mana.get(campaign, ODO))).containsExactly(7, 10);
        assertThat(mana.open(campaign)).isEmpty();
    }

    @Test
    void aDailyRegisterIsToldAtDawnWhoRested() {
        Register<CasterId, Integer> fatigue = Register.daily("fatigue", 0, (tired, rested) -> rested ? 0 : tired + 1);
        Campaign campaign =
                fatigue.put(fatigue.put(Campaign.UNSTARTED, ILSA, 2), ODO, 2).atDawn(Set.of(ODO));
        assertThat(List.of(fatigue.get(campaign, ILSA), fatigue.get(campaign, ODO)))
                .containsExactly(0, 3);
    }
}
