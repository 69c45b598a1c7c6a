package com.example.referee;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Game;
import org.ledgerdemain.domain.GameCommand;
import org.ledgerdemain.domain.Games;
import org.ledgerdemain.domain.Verdict;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.money.SpendMoney;
import org.ledgerdemain.domain.rulebook.RuleNumber;
import org.ledgerdemain.domain.rulebook.RuleOption;
import org.ledgerdemain.domain.rulebook.RuleTable;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.RulebookShape;
import org.ledgerdemain.domain.rulebook.StartCampaign;

/** Decides a few commands and folds their events, with no service and no database. */
public final class Referee {
    private static final Game GAME = Games.installed().get("goblins-and-greatswords");

    private Referee() {}

    public static void main(String[] arguments) {
        var ilsa = new CasterId("ilsa");
        Campaign campaign = play(Campaign.UNSTARTED, new StartCampaign("The Marsh", bareRulebook()));
        campaign = play(
                campaign, new AddCaster(ilsa, "Ilsa", "mage", 1, null, null, null, null, null, new Coins(100), null));
        campaign = play(campaign, new SpendMoney(ilsa, new Coins(70)));
        campaign = play(campaign, new SpendMoney(ilsa, new Coins(70)));
        System.out.println("Left in the purse: " + Purse.of(campaign, ilsa).value());
    }

    private static Campaign play(Campaign campaign, GameCommand command) {
        Verdict verdict = GAME.decide(campaign, command);
        if (verdict instanceof Verdict.Possible possible && possible.breaches().isEmpty()) {
            return campaign.evolve(possible.events());
        }
        System.out.println("Refused: " + verdict.objection().orElseThrow().detail());
        return campaign;
    }

    /** The least that the system asks for: every option off, every number at its lowest, and no spells. */
    private static Rulebook bareRulebook() {
        RulebookShape shape = GAME.system().shape();
        return new Rulebook(
                GAME.system().id(),
                "House rules",
                "sp",
                shape.options().stream().collect(toMap(RuleOption::key, option -> false)),
                shape.numbers().stream().collect(toMap(RuleNumber::key, RuleNumber::least)),
                shape.tables().stream().collect(toMap(RuleTable::key, table -> Map.of())),
                Map.of(),
                List.of());
    }
}
