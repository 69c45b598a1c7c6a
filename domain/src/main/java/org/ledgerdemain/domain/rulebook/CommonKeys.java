package org.ledgerdemain.domain.rulebook;

import java.util.List;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Limits;

/** The options and numbers of the common rules, which every rulebook has beside its system's own. */
@Internal
public final class CommonKeys {
    public static final RuleOption SERVER_DICE = new RuleOption(
            "server-throws-players-dice", "C24", "Players may not type a roll; the ledger throws their dice.", false);

    public static final RuleNumber PLATINUM = rate("pp", 500);
    public static final RuleNumber GOLD = rate("gp", 100);
    public static final RuleNumber ELECTRUM = rate("ep", 50);
    public static final RuleNumber SILVER = rate("sp", 10);
    public static final RuleNumber TORCH = new RuleNumber("torch-turns", "C17", 1, Limits.TURNS, 6);
    public static final RuleNumber LANTERN = new RuleNumber("lantern-turns", "C17", 1, Limits.TURNS, 24);

    static final List<RuleOption> OPTIONS = List.of(SERVER_DICE);
    static final List<RuleNumber> NUMBERS = List.of(PLATINUM, GOLD, ELECTRUM, SILVER, TORCH, LANTERN);

    private CommonKeys() {}

    private static RuleNumber rate(String coin, int coppers) {
        return new RuleNumber("cp-per-" + coin, "C15", 1, 100_000, coppers);
    }
}
