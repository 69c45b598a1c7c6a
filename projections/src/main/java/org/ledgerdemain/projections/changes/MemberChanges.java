package org.ledgerdemain.projections.changes;

import java.util.Optional;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casters.Caster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.projections.money.Purses;
import org.ledgerdemain.projections.money.Purses.PurseView;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** What differs in a member or a fund, beyond the figures that a recap sets side by side. */
public final class MemberChanges {
    private MemberChanges() {}

    public static void compare(Changes changes) {
        for (CasterId id : changes.casters()) {
            Optional<PurseView> was = look(changes.before(), id);
            Optional<PurseView> now = look(changes.after(), id);
            if (!was.map(PurseView::kind).equals(now.map(PurseView::kind))) {
                changes.of(
                        id,
                        new Change(
                                "member",
                                null,
                                now.map(it -> "now a " + Phrase.code(it.kind())).orElse("no longer a member or a fund"),
                                false));
            } else if (was.isPresent() && now.isPresent()) {
                compare(changes, was.get(), now.get());
            }
        }
    }

    private static void compare(Changes changes, PurseView was, PurseView now) {
        if (!was.name().equals(now.name())) {
            changes.of(now.id(), new Change("name", null, "now called " + now.name(), false));
        }
        if (was.adventuring() != now.adventuring()) {
            changes.of(now.id(), new Change("adventuring", null, now.adventuring() ? "adventuring" : "at home", false));
        }
        if (was.hidden() != now.hidden()) {
            changes.of(
                    now.id(),
                    new Change(
                            "hidden", null, now.hidden() ? "hidden from the players" : "known to the players", false));
        }
    }

    private static Optional<PurseView> look(SeenCampaign seen, CasterId id) {
        return Caster.ALL.has(seen.campaign(), id) || !seen.sees(id)
                ? Optional.empty()
                : Optional.of(Purses.view(seen, id));
    }
}
