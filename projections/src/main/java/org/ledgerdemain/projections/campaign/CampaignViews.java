package org.ledgerdemain.projections.campaign;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.axonframework.queryhandling.QueryHandler;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.calendar.Calendar;
import org.ledgerdemain.domain.calendar.Dates;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.Contact;
import org.ledgerdemain.domain.rulebook.Inventions;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.SpellDuration;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Query;
import org.ledgerdemain.projections.query.QueryContext;
import org.ledgerdemain.projections.query.QueryHandlers;

/** The campaign at a glance, its rulebook, its contacts and its calendar. */
public final class CampaignViews implements QueryHandlers {
    public record GetOverview() implements Query<Overview> {}

    /** With the default of each key that the stored one lacks. */
    public record GetRulebook() implements Query<Rulebook> {}

    public record ListSpells(Paging paging) implements Query<Page<ListedSpell>> {}

    public record ListContacts(Paging paging) implements Query<Page<Contact>> {}

    public record GetCalendar() implements Query<CalendarInUse> {}

    /** Of a day's number or a date as it is typed or, with neither, of today. */
    public record GetDate(@Nullable String day) implements Query<DateView> {}

    /** A spell of the rulebook. */
    public record ListedSpell(
            SpellId id,
            String name,
            Order order,
            List<String> lists,
            @Nullable String family,
            @Nullable String description,
            boolean common,
            boolean reversible,
            boolean retired,
            @Nullable CasterId inventor,
            @Nullable SpellDuration duration,
            @Nullable SpellDuration reverseDuration) {}

    /** Null in a campaign that counts in days. */
    public record CalendarInUse(
            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            Calendar calendar) {}

    @QueryHandler
    Overview handle(GetOverview query, QueryContext context) {
        return Overview.of(context);
    }

    @QueryHandler
    Rulebook handle(GetRulebook query, QueryContext context) {
        return context.game().shapeIn(context.campaign()).withDefaults(Rulebook.of(context.campaign()));
    }

    @QueryHandler
    Page<ListedSpell> handle(ListSpells query, QueryContext context) {
        return query.paging()
                .of(
                        Rulebook.of(context.campaign()).spells(),
                        spell -> true,
                        it -> new ListedSpell(
                                it.spell(),
                                it.name(),
                                it.order(),
                                it.lists(),
                                it.family(),
                                it.description(),
                                it.isCommon(),
                                it.isReversible(),
                                it.isRetired(),
                                context.seen()
                                        .ifKnown(Inventions.inventorOf(context.campaign(), it.spell())
                                                .orElse(null)),
                                it.duration(),
                                it.reverseDuration()));
    }

    @QueryHandler
    Page<Contact> handle(ListContacts query, QueryContext context) {
        return query.paging()
                .of(Contact.ALL.all(context.campaign()).stream()
                        .filter(contact -> context.sees(contact.id()))
                        .toList());
    }

    @QueryHandler
    CalendarInUse handle(GetCalendar query, QueryContext context) {
        return new CalendarInUse(Calendar.of(context.campaign()).orElse(null));
    }

    @QueryHandler
    DateView handle(GetDate query, QueryContext context) {
        return DateView.of(
                context.campaign(),
                query.day() == null ? context.now().day() : Dates.dayOf(context.campaign(), query.day()));
    }
}
