package org.ledgerdemain.domain.goblins;

import static org.ledgerdemain.domain.Names.ILSA;
import static org.ledgerdemain.domain.Names.WORK;
import static org.ledgerdemain.domain.Names.spells;
import static org.ledgerdemain.domain.Plays.caster;
import static org.ledgerdemain.domain.Plays.grant;

import java.util.List;
import org.ledgerdemain.domain.Table;
import org.ledgerdemain.domain.casters.AddCaster;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.downtime.BookedAssistant.AssistanceMode;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.research.Quote;
import org.ledgerdemain.domain.rulebook.SpellId;

/** Short ways to write the commands of Goblins &amp; Greatswords. */
public final class GoblinPlays {
    private GoblinPlays() {}

    public static AddCaster mage(CasterId id, int level, int intelligence) {
        return caster(id, "mage", level, intelligence, 10);
    }

    public static AddCaster withLists(AddCaster sheet, String... lists) {
        return new AddCaster(
                sheet.caster(),
                sheet.name(),
                sheet.casterClass(),
                sheet.level(),
                sheet.intelligence(),
                sheet.wisdom(),
                null,
                List.of(lists),
                null,
                sheet.purse(),
                null);
    }

    /** The source's example: Ilsa, of level 5 and Intelligence 15, knows the second-order Shape Flame. */
    public static Table sourceExample() {
        return Table.goblins().given(mage(ILSA, 5, 15), grant(ILSA, "shape-flame"));
    }

    /** The research of the source's example: the third-order Fire Burst, which is like Shape Flame. */
    public static Attempt fireBurst() {
        return attempt(ILSA, "fire-burst").like("shape-flame");
    }

    public static Attempt attempt(CasterId caster, String spell) {
        return new Attempt(new BeginResearch(WORK, caster, new SpellId(spell), null, null, null, null));
    }

    public static Assistant fullTime(CasterId caster) {
        return new Assistant(caster, AssistanceMode.FULL_TIME, null);
    }

    public static Assistant consulting(CasterId caster) {
        return new Assistant(caster, AssistanceMode.CONSULTING, null);
    }

    public static MemorizeSpells memorize(CasterId caster, String... ids) {
        return new MemorizeSpells(caster, spells(ids));
    }

    public static LearnFreeSpell pick(CasterId caster, String spell) {
        return new LearnFreeSpell(caster, new SpellId(spell));
    }

    public static RollAttempt d20(ProjectId research, Integer roll) {
        return new RollAttempt(research, roll);
    }

    /** A {@link BeginResearch}, put together one choice at a time. */
    public record Attempt(BeginResearch begin) {
        public Attempt as(ProjectId id) {
            return new Attempt(begin.withId(id.value()));
        }

        public Attempt at(Pace pace) {
            return new Attempt(begin.at(pace));
        }

        public Attempt like(String... similar) {
            return with(spells(similar), begin.book(), begin.assistants());
        }

        public Attempt withBook() {
            return with(begin.similarTo(), true, begin.assistants());
        }

        public Attempt helpedBy(Assistant... assistants) {
            return with(begin.similarTo(), begin.book(), List.of(assistants));
        }

        /** The planner's quote for the pace that is chosen. */
        public Quote quoteAt(Table table) {
            return table.plan(begin).quotes().stream()
                    .filter(quote -> begin.chosenPace().spelling().equals(quote.pace()))
                    .findFirst()
                    .orElseThrow();
        }

        private Attempt with(List<SpellId> similar, Boolean book, List<Assistant> assistants) {
            return new Attempt(new BeginResearch(
                    begin.research(), begin.caster(), begin.spell(), similar, book, begin.pace(), assistants));
        }
    }
}
