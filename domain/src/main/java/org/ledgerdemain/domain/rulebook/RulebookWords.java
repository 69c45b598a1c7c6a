package org.ledgerdemain.domain.rulebook;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Label;
import org.ledgerdemain.domain.Lists;

/** Words of a rulebook, as the house rule that would bring them back. Numbers are no words: the rules play by the true ones. */
record RulebookWords(Object subject, RuleChanges back) implements Label {
    private record Restored(Rulebook book, List<Label> labels, Campaign outcome) {}

    /** The last answer. Each sentence asks for the same one, and it takes time with the number of spells. */
    private static volatile @Nullable Restored restored;

    private enum Heading {
        TITLE,
        COIN
    }

    /** Those that a house rule replaces. */
    static List<Label> replacedBy(RuleChanges changes, Campaign before) {
        Rulebook old = Rulebook.of(before);
        var labels = new ArrayList<Label>();
        if (changes.title() != null) {
            labels.add(new RulebookWords(
                    Heading.TITLE, new RuleChanges(old.title(), null, null, null, null, null, null, null)));
        }
        if (changes.coin() != null) {
            labels.add(new RulebookWords(
                    Heading.COIN, new RuleChanges(null, old.coin(), null, null, null, null, null, null)));
        }
        if (changes.titles() != null) {
            for (String casterClass : changes.titles().keySet()) {
                var titles = Map.of(casterClass, old.titles().getOrDefault(casterClass, Map.of()));
                labels.add(new RulebookWords(
                        casterClass, new RuleChanges(null, null, null, null, null, titles, null, null)));
            }
        }
        for (Spell changed : Lists.orNone(changes.spells())) {
            Rulebook.findSpell(before, changed.spell())
                    .ifPresent(spell -> labels.add(new RulebookWords(spell.spell(), RuleChanges.adding(spell))));
        }
        return labels;
    }

    @Override
    public Campaign restoreIn(Campaign campaign) {
        return restoreAll(List.of(this), campaign);
    }

    @Override
    public Campaign restoreAll(List<Label> alike, Campaign campaign) {
        Rulebook book = Rulebook.of(campaign);
        Restored last = restored;
        if (last == null || !last.book().equals(book) || !last.labels().equals(alike)) {
            last = new Restored(book, alike, withWordsOf(alike, book).adoptIn(Campaign.UNSTARTED));
            restored = last;
        }
        return Rulebook.copy(last.outcome(), campaign);
    }

    /** The list of spells is made anew once, however many have other words. */
    private static Rulebook withWordsOf(List<Label> alike, Rulebook inPlay) {
        Rulebook book = inPlay;
        var spells = new ArrayList<Spell>();
        for (RulebookWords words : Lists.only(RulebookWords.class, alike).toList()) {
            spells.addAll(Lists.orNone(words.back.spells()));
            book = words.back.spells() == null ? book.with(words.back) : book;
        }
        return book.with(new RuleChanges(null, null, null, null, null, null, spells.isEmpty() ? null : spells, null));
    }
}
