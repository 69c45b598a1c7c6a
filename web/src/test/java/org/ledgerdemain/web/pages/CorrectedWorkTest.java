package org.ledgerdemain.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.ledgerdemain.web.support.TestCampaign;

class CorrectedWorkTest {
    private final TestCampaign gm = TestCampaign.withIlsa();

    @Test
    void thePreviewWarnsOfQueuedWorkThatNoLongerBegins() {
        gm.play("""
                {type: 'ReceiveMoney', caster: 'ilsa', amount: 500}
                {type: 'QueueWork', command: {type: 'BeginWork', caster: 'ilsa', title: 'Build a tower', days: 5, cost: 3400}}
                {type: 'AdvanceClock', days: 9}
                """);
        String form = "reason=Miscounted&now.0.type=ReceiveMoney&now.0.caster=ilsa&now.0.amount=";

        assertThat(gm.submit("/entries/4/correct", form + 399).text())
                .containsSubsequence(
                        "“Build a tower” no longer begins, and is back in the queue.", "Confirm the correction");
        assertThat(gm.submit("/entries/4/correct", form + 400).text())
                .contains("Confirm the correction")
                .doesNotContain("no longer begins");
    }

    @Test
    void anEntryKeepsItsNoteWhenAnotherCommandIsPutBeforeIt() {
        gm.play("""
                {type: 'SpendMoney', caster: 'ilsa', amount: 900, note: 'Elven cloak'}
                {type: 'CorrectEntry', entry: 4, reason: 'A gift first', replacement: [{type: 'ReceiveMoney', caster: 'ilsa', amount: 5}, {type: 'SpendMoney', caster: 'ilsa', amount: 900, note: 'Elven cloak'}]}
                """);

        assertThat(gm.page("/entries/4").select(".note").eachText()).containsExactly("Elven cloak");
        assertThat(gm.page("/journal").select(".note").eachText()).containsExactly("Elven cloak");
    }
}
