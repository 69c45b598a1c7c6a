package org.ledgerdemain.projections.belongings;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Command;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.custody.Handover;
import org.ledgerdemain.domain.custody.Keeping;
import org.ledgerdemain.projections.secrecy.SeenCampaign;
import org.ledgerdemain.projections.table.Link;

/** The forms by which a thing changes hands, each with the command that a kind of thing has for it. */
public record CustodyLinks(Map<Handover, Class<? extends Command>> commands, String field) {
    /** Those that the reader may follow. */
    public List<Link> of(SeenCampaign seen, Id thing, Keeping keeping) {
        boolean gm = seen.audience().reader().isGm();
        if (!keeping.fate().exists() || !seen.runs(keeping.keeper().orElse(null))) {
            return List.of();
        }
        boolean borrowed = keeping.isAtHand() && keeping.owner() != null && !seen.runs(keeping.owner());
        return Stream.of(Handover.values())
                .filter(commands::containsKey)
                .filter(how -> switch (how) {
                    case GIVEN -> keeping.isAtHand() && !borrowed;
                    case LENT, HIDDEN -> keeping.isAtHand();
                    case STOLEN, LOST -> gm && keeping.isAtHand();
                    case RECOVERED ->
                        keeping.holder() == null || !keeping.holder().equals(keeping.owner());
                    case DESTROYED, USED -> gm;
                })
                .<Link>map(how -> Link.to(
                                requireNonNull(commands.get(how)),
                                borrowed && how == Handover.RECOVERED ? "Give back" : verb(how))
                        .with(field, thing))
                .toList();
    }

    private static String verb(Handover how) {
        return switch (how) {
            case GIVEN -> "Give";
            case LENT -> "Lend";
            case STOLEN -> "Steal";
            case HIDDEN -> "Hide";
            case LOST -> "Lose";
            case RECOVERED -> "Recover";
            case DESTROYED, USED -> "Destroy";
        };
    }
}
