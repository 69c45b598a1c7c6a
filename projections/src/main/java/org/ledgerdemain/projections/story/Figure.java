package org.ledgerdemain.projections.story;

import java.util.Optional;
import java.util.regex.Pattern;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.goblins.BookId;
import org.ledgerdemain.domain.money.Debt;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.money.Purse;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.ScrollId;

/** Something on a sheet that has a history, such as {@code purse:ilsa} or {@code spell:ilsa:fire-burst}. */
@Scalar
public record Figure(String value) {
    private static final Pattern SHAPE = Pattern.compile("(caster|purse|slots|memory|debt|project|scroll|book|session):"
            + Ids.SHAPE + "|spell:" + Ids.SHAPE + ":" + Ids.SHAPE);

    public static Figure parse(String value) {
        if (!SHAPE.matcher(value).matches()) {
            throw new InvalidField(
                    "figure",
                    "must be caster, purse, slots, memory, debt, project, scroll, book or session, a colon and an id; or spell:CASTER:SPELL");
        }
        return new Figure(value);
    }

    /** The life of a caster or contact: name, level, scores and whereabouts. */
    public static Figure caster(Id party) {
        return new Figure("caster:" + party.value());
    }

    public static Figure purse(Id party) {
        return new Figure("purse:" + party.value());
    }

    public static Figure slots(CasterId caster) {
        return new Figure("slots:" + caster.value());
    }

    /** What is memorized, or studied and held. */
    public static Figure memory(CasterId caster) {
        return new Figure("memory:" + caster.value());
    }

    /** One caster's dealings with one spell: attempts, a bar, learning it, casting it. */
    public static Figure spell(CasterId caster, SpellId spell) {
        return new Figure("spell:" + caster.value() + ":" + spell.value());
    }

    public static Figure of(DebtId debt) {
        return new Figure("debt:" + debt.value());
    }

    public static Figure of(ProjectId project) {
        return new Figure("project:" + project.value());
    }

    public static Figure of(ScrollId scroll) {
        return new Figure("scroll:" + scroll.value());
    }

    public static Figure of(BookId book) {
        return new Figure("book:" + book.value());
    }

    static Figure session(int number) {
        return new Figure("session:" + number);
    }

    /** The main figure of a caster, a contact, a debt or a project: the things that every magic system has. */
    static Optional<Figure> ownedBy(Id thing) {
        if (thing instanceof CasterId || thing instanceof PartyId) {
            return Optional.of(caster(thing));
        }
        if (thing instanceof DebtId debt) {
            return Optional.of(of(debt));
        }
        return thing instanceof ProjectId project ? Optional.of(of(project)) : Optional.empty();
    }

    public String kind() {
        return value.substring(0, value.indexOf(':'));
    }

    /** The id after the kind: for a spell, that of the caster. */
    public String id() {
        return value.split(":", -1)[1];
    }

    /** The thing that the figure belongs to, unless that is a game session. */
    public Optional<Id> owner() {
        return Optional.ofNullable(
                switch (kind()) {
                    case "debt" -> new DebtId(id());
                    case "project" -> new ProjectId(id());
                    case "scroll" -> new ScrollId(id());
                    case "book" -> new BookId(id());
                    case "session" -> null;
                    default -> new PartyId(id());
                });
    }

    /** What a purse holds, or a debt comes to. */
    public Optional<Long> balanceIn(Campaign campaign) {
        return switch (kind()) {
            case "purse" -> Optional.of(Purse.of(campaign, new CasterId(id())).value());
            case "debt" ->
                Optional.of(Debt.ALL
                        .find(campaign, new DebtId(id()))
                        .map(debt -> debt.outstanding().value())
                        .orElse(0L));
            default -> Optional.empty();
        };
    }
}
