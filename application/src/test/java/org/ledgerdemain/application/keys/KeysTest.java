package org.ledgerdemain.application.keys;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ledgerdemain.application.Office.refusalOf;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.history.Author;
import org.ledgerdemain.domain.history.Role;

class KeysTest {
    private static final NewKey ANN = new NewKey("Ann", Role.PLAYER, List.of(new CasterId("ilsa")));

    private final Office office = Office.SHARED;
    private final Keys keys = new Keys(office.database, office.ledger, null);
    private final CampaignId id = office.withIlsa();

    @Test
    void aKeyOpensItsOwnCampaignUntilItIsRevoked() {
        Keys.Issued issued = keys.issue(id, ANN);
        Bearer bearer = keys.bearerOf(issued.key()).orElseThrow();
        CampaignId other = office.withIlsa();

        assertThat(bearer.author()).isEqualTo(new Author(issued.id(), "Ann", Role.PLAYER, ANN.casters()));
        assertThat(List.of(bearer.opens(id), bearer.opens(other), bearer.isOwner()))
                .containsExactly(true, false, false);
        assertThat(keys.of(id)).containsExactly(bearer.author());
        assertThat(refusalOf(() -> keys.revoke(other, issued.id())).type()).isEqualTo(Refusal.NOT_FOUND);

        keys.revoke(id, issued.id());
        assertThat(keys.bearerOf(issued.key())).isEmpty();
    }

    @Test
    void onlyTheHashOfAKeyIsStored() {
        for (String key : List.of(keys.issue(id, ANN).key(), keys.renewOwnerKey())) {
            String table = office.database
                    .jdbi()
                    .withHandle(sql ->
                            sql.select("SELECT * FROM access_key").mapToMap().list())
                    .toString();

            assertThat(table).contains(Hashes.of(key)).doesNotContain(key.substring("ldm_".length()));
            assertThat(keys.bearerOf(Hashes.of(key))).isEmpty();
        }
    }

    @Test
    void theOwnerHasOneKeyAtATime() {
        String first = keys.renewOwnerKey();
        String second = keys.renewOwnerKey();
        var withGivenKey = new Keys(office.database, office.ledger, "given");

        assertThat(keys.hasOwner()).isTrue();
        assertThat(keys.bearerOf(first)).isEmpty();
        assertThat(keys.bearerOf(second)).contains(Bearer.OWNER);
        assertThat(withGivenKey.bearerOf("given")).contains(Bearer.OWNER);
        assertThat(withGivenKey.bearerOf(second)).isEmpty();
        assertThat(keys.bearerOf("given")).isEmpty();
    }

    @Test
    void onlyAPlayerRunsCastersAndOnlyThoseThatExist() {
        keys.issue(id, new NewKey("Vera", Role.VIEWER, ANN.casters()));

        assertThat(keys.of(id).get(0).casters()).isEmpty();
        assertThat(refusalOf(() -> keys.issue(id, new NewKey("Bo", Role.PLAYER, List.of(new CasterId("nobody")))))
                        .type())
                .isEqualTo(Refusal.UNKNOWN_ID);
    }
}
