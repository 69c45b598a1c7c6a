package org.ledgerdemain.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.ledgerdemain.web.support.TestCampaign;

/** Reads of things that are not there, or with parameters that make no sense. */
class BadAddressesTest {
    private static final TestCampaign CAMPAIGN = TestCampaign.withIlsa();

    @ParameterizedTest
    @CsvSource(textBlock = """
            limit,   /entries?limit=0
            limit,   /entries?limit=1001
            limit,   /casters?limit=many
            after,   /entries?after=-1
            after,   /entries?after=99999999999999999999
            after,   /debts?after=9223372036854775807
            session, /entries?session=last
            entry,   /casters?entry=1.5
            day,     /casters?day=99999999999
            entry,   /casters?entry=1&day=1
            history, /casters/ilsa?history=imagined
            fromEntry, /difference?fromEntry=x
            figure,  /why/luck:ilsa
            """)
    void aBadParameterIsNamed(String parameter, String path) {
        assertThat(CAMPAIGN.get(path).problem(400, "invalid-field")).contains(parameter);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/casters/nemo",
                "/casters/NEMO/spells",
                "/casters/nemo/debts",
                "/casters/nemo/downtime",
                "/casters/%00",
                "/casters/a%2Fb",
                "/entries/0",
                "/entries/4",
                "/entries/-1",
                "/sessions/1",
                "/sessions/1/replay.md",
                "/sessions/1/report",
                "/casters?entry=4",
                "/casters?entry=0",
                "/casters?day=2",
                "/casters?day=0",
                "/casters?session=1",
                "/casters/ilsa?entry=1",
                "/why/purse:nemo",
                "/no-such-view"
            })
    void anUnknownThingOrMomentIsNotFound(String path) {
        CAMPAIGN.get(path).problem(404, "not-found");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/entries/three", "/entries/99999999999", "/sessions/1.5"})
    void aNumberInThePathMustBeOne(String path) {
        assertThat(CAMPAIGN.get(path).problem(400, "invalid-field")).contains("number");
    }

    @ParameterizedTest
    @ValueSource(strings = {"nowhere", "No_Where"})
    void anUnknownCampaignIsNotFound(String id) {
        TestCampaign unknown = TestCampaign.existing(id);

        Stream.of(
                        unknown.get(""),
                        unknown.get("/entries"),
                        unknown.get("/export"),
                        unknown.get("/keys"),
                        unknown.get("/verify"),
                        unknown.post("/rebuild", "{}"),
                        unknown.command("{type: 'Undo'}"),
                        unknown.post("/keys", "{name: 'A', role: 'gm'}"))
                .forEach(reply -> assertThat(reply.problem(404, "not-found")).contains(id));
    }
}
