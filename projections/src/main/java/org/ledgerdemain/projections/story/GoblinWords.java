package org.ledgerdemain.projections.story;

import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casters.CasterEvent.CasterAdded;
import org.ledgerdemain.domain.goblins.GoblinEvent.BookGiven;
import org.ledgerdemain.domain.goblins.GoblinEvent.BookLost;
import org.ledgerdemain.domain.goblins.GoblinEvent.BookRecorded;
import org.ledgerdemain.domain.goblins.GoblinEvent.FreePickEarned;
import org.ledgerdemain.domain.goblins.GoblinEvent.FreePickUsed;
import org.ledgerdemain.domain.goblins.GoblinEvent.MemoryGranted;
import org.ledgerdemain.domain.goblins.GoblinEvent.SpellImprovised;
import org.ledgerdemain.domain.goblins.GoblinEvent.SpellsMemorized;
import org.ledgerdemain.domain.goblins.GoblinEvent.SpellsSlipped;
import org.ledgerdemain.domain.goblins.SpellBook;

/** What only Goblins &amp; Greatswords has. */
final class GoblinWords {
    private GoblinWords() {}

    static void enterIn(Sentences words) {
        words.add(
                MemoryGranted.class,
                (it, n) -> n.say("{} can memorize {}.", it.caster(), Phrase.count(it.memory(), "spell"))
                        .asAside()
                        .about(Figure.memory(it.caster())));
        words.add(
                SpellsMemorized.class,
                (it, n) -> n.say("{} memorizes {}.", it.caster(), it.spells().isEmpty() ? "nothing" : it.spells())
                        .about(Figure.memory(it.caster())));
        words.add(
                SpellImprovised.class,
                (it, n) -> n.say("{} turns out to have {} memorized.", it.caster(), it.spell())
                        .asAside()
                        .about(Figure.memory(it.caster())));
        words.add(
                SpellsSlipped.class,
                (it, n) -> n.say("{} can no longer hold {}.", it.caster(), it.spells())
                        .about(Figure.memory(it.caster())));
        words.add(
                FreePickEarned.class,
                (it, n) -> n.say("{} may pick a free spell of {}.", it.caster(), n.order(it.order()))
                        .asideIf(n.hasBeside(CasterAdded.class))
                        .about(Figure.caster(it.caster())));
        words.add(
                FreePickUsed.class,
                (it, n) -> n.say("{} has used the free pick of {}.", it.caster(), n.order(it.order()))
                        .asAside()
                        .about(Figure.caster(it.caster())));
        words.add(
                BookRecorded.class,
                (it, n) -> n.say("{} holds {}, with {}.", it.holder(), it.book(), it.spells())
                        .about(Figure.of(it.book())));
        words.add(
                BookGiven.class,
                (it, n) -> (SpellBook.ALL.get(n.before(), it.book()).lost()
                                ? n.say("{} finds {}.", it.to(), it.book())
                                : n.say("{} gives {} to {}.", it.from(), it.book(), it.to()))
                        .about(Figure.of(it.book())));
        words.add(
                BookLost.class,
                (it, n) -> n.say(
                                "{} loses {}.",
                                SpellBook.ALL.get(n.before(), it.book()).holder(),
                                it.book())
                        .about(Figure.of(it.book())));
    }
}
