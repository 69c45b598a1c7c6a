package org.ledgerdemain.projections.vancian;

import java.util.Collections;
import java.util.List;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.clock.ClockEvent.DawnCame;
import org.ledgerdemain.domain.dice.DiceSource;
import org.ledgerdemain.domain.dice.DieRolled;
import org.ledgerdemain.domain.downtime.Project;
import org.ledgerdemain.domain.downtime.Receipt;
import org.ledgerdemain.domain.items.ItemEvent.ItemPlaced;
import org.ledgerdemain.domain.items.ItemKind;
import org.ledgerdemain.domain.vancian.Copy;
import org.ledgerdemain.domain.vancian.Craft;
import org.ledgerdemain.domain.vancian.Memory;
import org.ledgerdemain.domain.vancian.VancianEvent.CopiesMemorized;
import org.ledgerdemain.domain.vancian.VancianEvent.CopiesRestored;
import org.ledgerdemain.domain.vancian.VancianEvent.CopiesSlipped;
import org.ledgerdemain.domain.vancian.VancianEvent.CopyUsed;
import org.ledgerdemain.domain.vancian.VancianEvent.FreeSpellsOffered;
import org.ledgerdemain.domain.vancian.VancianEvent.WritingRead;
import org.ledgerdemain.domain.vancian.WorkEvent;
import org.ledgerdemain.domain.vancian.WorkEvent.CraftingBegun;
import org.ledgerdemain.domain.vancian.WorkEvent.CraftingSettled;
import org.ledgerdemain.domain.vancian.WorkEvent.MentoringBegun;
import org.ledgerdemain.domain.vancian.WorkEvent.RewritingBegun;
import org.ledgerdemain.domain.vancian.WorkEvent.SpellCopyingBegun;
import org.ledgerdemain.projections.story.DowntimeWords;
import org.ledgerdemain.projections.story.Figure;
import org.ledgerdemain.projections.story.Narrator;
import org.ledgerdemain.projections.story.Sentence;
import org.ledgerdemain.projections.story.Sentences;
import org.ledgerdemain.projections.story.SystemSentences;
import org.ledgerdemain.projections.story.TableWords;

/** Copies, books and item making, in words. */
public final class VancianSentences extends VancianExtension implements SystemSentences {
    @Override
    public void enterIn(Sentences words) {
        words.add(DawnCame.class, (it, n) -> TableWords.dawn(it, n, "Dawn comes, and the rested may memorize."));
        words.addBeside(CopiesRestored.class, DawnCame.class, (it, n) -> {
            Sentence dawn = TableWords.dawn(it, n, "Dawn comes, and the party memorizes its spells again.")
                    .asideIf(false);
            return it.unrested().isEmpty() ? dawn.briefly(n.clause("The party memorizes its spells again")) : dawn;
        });
        words.add(CopiesMemorized.class, (it, n) -> memory(n, it.caster(), "{} memorizes {}.", it.copies()));
        words.add(
                CopiesRestored.class,
                (it, n) -> memory(n, it.caster(), "{} wakes, and has {} in mind.", it.copies())
                        .detailIf(true)
                        .asideIf(it.copies()
                                .equals(Memory.of(n.after(), it.caster()).chosen())));
        words.add(
                CopyUsed.class,
                (it, n) -> memory(n, it.caster(), "{} uses up a copy of {}.", List.of(it.copy()))
                        .asAside());
        words.add(CopiesSlipped.class, (it, n) -> memory(n, it.caster(), "{} can no longer hold {}.", it.copies()));
        words.add(
                FreeSpellsOffered.class,
                (it, n) -> n.say(
                                "{}'s book has room for {}.",
                                it.caster(),
                                Phrase.count(
                                        it.spells().value().stream()
                                                .mapToInt(count -> count)
                                                .sum(),
                                        "free spell"))
                        .asAside()
                        .about(Figure.caster(it.caster())));
        words.add(
                WritingRead.class,
                (it, n) -> n.say("{} can now read {}.", it.caster(), it.item())
                        .asideIf(n.hasBeside(CraftingSettled.class))
                        .about(Figure.of(it.item())));
        words.add(
                MentoringBegun.class,
                (it, n) -> begun(it, n, n.phrase("to learn {} from a mentor", it.spell()), it.receipt())
                        .about(Figure.spell(it.caster(), it.spell())));
        words.add(
                SpellCopyingBegun.class,
                (it, n) -> begun(it, n, n.phrase("to copy {} from {}", it.spell(), it.source()), it.receipt())
                        .about(Figure.spell(it.caster(), it.spell()), Figure.of(it.source())));
        words.add(
                RewritingBegun.class,
                (it, n) -> begun(it, n, "to rewrite " + Phrase.count(it.spells().size(), "spell"), it.receipt())
                        .counting()
                        .about(Figure.of(it.book())));
        words.add(CraftingBegun.class, (it, n) -> begun(it, n, "to make " + item(n, it), it.receipt()));
        words.add(
                CraftingSettled.class,
                (it, n) -> n.say("{}'s {} {}.", it.caster(), it.project(), it.succeeded() ? "succeeds" : "fails")
                        .asAside()
                        .about(Figure.of(it.project())));
        words.addBeside(CraftingSettled.class, DieRolled.class, VancianSentences::rolled);
        words.addWhere(
                ItemPlaced.class,
                it -> it.design().writer() != null,
                (it, n) -> n.say("{} is begun.", it.item()).asAside().about(Figure.of(it.item())));
    }

    private static Sentence memory(Narrator n, CasterId caster, String template, List<Copy> copies) {
        List<String> counted = copies.stream()
                .distinct()
                .map(copy -> n.phrase("{}", copy) + times(Collections.frequency(copies, copy)))
                .toList();
        return n.say(template, caster, copies.isEmpty() ? "nothing" : counted)
                .about(Figure.memory(caster), Figure.slots(caster));
    }

    private static String times(int count) {
        return switch (count) {
            case 1 -> "";
            case 2 -> " twice";
            default -> " " + count + " times";
        };
    }

    private static Sentence begun(WorkEvent work, Narrator n, String what, Receipt receipt) {
        return n.say("{} begins {}: {}.", work.caster(), what, DowntimeWords.terms(n, receipt))
                .detailIf(n.isAMove())
                .about(Figure.of(work.project()));
    }

    private static String item(Narrator n, CraftingBegun begun) {
        Craft craft = begun.craft();
        return (craft.name() == null ? "" : craft.name() + ", ")
                + n.phrase(
                        "{} of {}",
                        craft.kind() == ItemKind.OTHER ? "an item" : "a " + Phrase.code(craft.kind()),
                        begun.spell())
                + (craft.uses() == 1 ? "" : " with " + craft.uses() + " uses");
    }

    private static Sentence rolled(DieRolled die, Narrator n) {
        CraftingSettled settled = n.beside(CraftingSettled.class).orElseThrow();
        return n.say(
                        "{} rolls {} against {}%{} and {} the {}.",
                        die.caster(),
                        die.roll(),
                        Project.ALL
                                .get(n.after(), settled.project())
                                .work()
                                .receipt()
                                .modifier(),
                        die.source() == DiceSource.SERVER ? " with the server's die" : "",
                        settled.succeeded() ? "succeeds in" : "fails in",
                        settled.project())
                .about(Figure.of(settled.project()));
    }
}
