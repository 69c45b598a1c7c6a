package org.ledgerdemain.application.imports.spells;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.imports.reading.ImportContext;
import org.ledgerdemain.application.imports.reading.Spellings;
import org.ledgerdemain.application.secrecy.Audience;
import org.ledgerdemain.domain.Check;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Lists;
import org.ledgerdemain.domain.Refusal;
import org.ledgerdemain.domain.rulebook.ChangeRules;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.RuleChanges;
import org.ledgerdemain.domain.rulebook.Rulebook;
import org.ledgerdemain.domain.rulebook.Spell;
import org.ledgerdemain.domain.rulebook.SpellDuration;
import org.ledgerdemain.domain.rulebook.SpellId;

/** Lays a file's spells over the rulebook. A spell is one that the rulebook has if they share a name and a list. */
public final class SpellMerge {
    private static final String KEEP = "keep";
    private static final String MERGE = "merge";

    private final ImportContext work;
    private final Map<SpellId, Spell> book = new LinkedHashMap<>();
    private final Map<String, List<SpellId>> byName = new HashMap<>();
    /** The spells that a row of the file has already made or met. */
    private final Set<Id> seen = new HashSet<>();

    private final Set<SpellId> secret;

    public SpellMerge(ImportContext work) {
        this.work = work;
        this.secret = Audience.everyoneIn(work.campaign()).secretSpellsIn(work.campaign());
        Rulebook.of(work.campaign()).spells().forEach(this::enter);
    }

    public Optional<ChangeRules> of(List<SpellDraft> drafts) {
        // A reverse comes last, so that it finds its spell wherever that stands in the file.
        drafts.stream()
                .sorted(Comparator.comparing(draft -> draft.reverseOf() != null))
                .forEachOrdered(draft -> work.attempt(draft.place(), () -> take(draft)));
        var differing = new ArrayList<Spell>();
        for (Spell spell : book.values()) {
            Optional<Spell> old = Rulebook.findSpell(work.campaign(), spell.spell());
            if (!old.equals(Optional.of(spell))) {
                differing.add(spell);
                Consumer<String> report = old.isEmpty() ? work::adds : work::changes;
                report.accept(spell.name() + " (" + level(spell.order().value()) + ", "
                        + String.join(", ", spell.lists()) + (spell.isReversible() ? ", reversible)" : ")"));
            }
        }
        if (book.size() > Limits.SPELLS) {
            throw Refusal.LIMIT_REACHED
                    .because(
                            "A rulebook holds up to {} spells, and this file makes it {}. Import fewer.",
                            Limits.SPELLS,
                            book.size())
                    .raise();
        }
        return differing.isEmpty()
                ? Optional.empty()
                : Optional.of(new ChangeRules(
                        new RuleChanges(null, null, null, null, null, null, List.copyOf(differing), null)));
    }

    private void take(SpellDraft draft) {
        Check.label("the name", draft.name());
        int lowest = work.shape().lowestOrder().value();
        if (draft.level() < lowest
                || draft.level() > work.shape().highestOrder().value()) {
            work.leaveOut(
                    draft.place(),
                    draft.name(),
                    "It is of " + level(draft.level()) + ", and this campaign's spells run from " + lowest + " to "
                            + work.shape().highestOrder().value() + ".");
            return;
        }
        List<String> lists = new SpellLists(work).of(draft);
        if (lists.isEmpty()) {
            work.leaveOut(draft.place(), draft.name(), "Its list was left out.");
        } else if (!mergedAsReverse(draft, lists)) {
            List<Spell> same = find(draft.name(), lists);
            same.forEach(known -> meet(draft, known));
            List<String> uncovered = Lists.minus(
                    lists,
                    same.stream().flatMap(known -> known.lists().stream()).toList());
            if (!uncovered.isEmpty()) {
                add(draft, uncovered);
            }
        }
    }

    private boolean mergedAsReverse(SpellDraft draft, List<String> lists) {
        List<Spell> bases = draft.reverseOf() == null ? List.of() : find(draft.reverseOf(), lists);
        if (bases.isEmpty()
                || !chose(
                        MERGE,
                        "reversed",
                        "Does a reversed form merge with its spell, which becomes reversible, or stay a separate spell?",
                        "separate")) {
            return false;
        }
        if (leftOutAsSecret(draft, bases)) {
            return true;
        }
        bases.forEach(base -> enter(new Spell(
                base.spell(),
                base.name(),
                base.order(),
                base.lists(),
                base.family(),
                base.description(),
                base.common(),
                true,
                base.retired(),
                base.duration(),
                reverseOf(base, draft))));
        work.leaveOut(
                draft.place(),
                draft.name(),
                "It is the reverse of " + bases.get(0).name() + ", and is cast as that spell in reverse.");
        return true;
    }

    /** A spell that the rulebook had keeps its durations. */
    private @Nullable SpellDuration reverseOf(Spell base, SpellDraft reverse) {
        return Rulebook.findSpell(work.campaign(), base.spell()).isPresent()
                ? base.reverseDuration()
                : reverse.lasts()
                        .filter(lasts -> !lasts.equals(base.duration()))
                        .orElse(base.reverseDuration());
    }

    private void meet(SpellDraft draft, Spell known) {
        if (!seen.add(known.spell())) {
            work.leaveOut(draft.place(), draft.name(), "The file has it twice.");
            return;
        }
        Spell updated = new Spell(
                known.spell(),
                known.name(),
                new Order(draft.level()),
                known.lists(),
                draft.family() == null ? known.family() : draft.family(),
                draft.description().isEmpty() ? known.description() : SpellDraft.fitted(draft.description()),
                requireNonNullElse(draft.common(), known.isCommon()),
                requireNonNullElse(draft.reversible(), known.isReversible()),
                known.retired(),
                draft.lasts().orElse(known.duration()),
                draft.reverseLasts() == null ? known.reverseDuration() : draft.reverseLasts());
        if (updated.equals(known)
                || chose(
                        KEEP,
                        "existing",
                        "Keep the spells that the rulebook already has as they are, or update them from the file?",
                        "update")) {
            work.leaveOut(
                    draft.place(),
                    draft.name(),
                    "The rulebook already has it" + (known.name().equals(draft.name()) ? "" : " as " + known.name())
                            + (known.order().value() == draft.level()
                                    ? ""
                                    : ", at " + level(known.order().value()))
                            + (known.isRetired() ? ", retired." : "."));
        } else if (!leftOutAsSecret(draft, List.of(known))) {
            enter(updated);
            draft.noteWhatIsLost(work);
        }
    }

    /** An import is an open entry, and carries the whole of each spell that it changes. */
    private boolean leftOutAsSecret(SpellDraft draft, List<Spell> changed) {
        boolean isSecret = changed.stream().map(Spell::spell).anyMatch(secret::contains);
        if (isSecret) {
            work.leaveOut(
                    draft.place(),
                    draft.name(),
                    "It would change a secret spell, and so show it to the players. Edit that spell in a secret entry.");
        }
        return isSecret;
    }

    private void add(SpellDraft draft, List<String> lists) {
        String slug = Spellings.slug(draft.name(), "spell");
        String stem = book.containsKey(new SpellId(slug)) ? slug + "-" + lists.get(0) : slug;
        enter(new Spell(
                Spellings.claim(work.campaign(), stem, SpellId::new, seen),
                draft.name(),
                new Order(draft.level()),
                lists,
                draft.family(),
                draft.description().isEmpty() ? null : SpellDraft.fitted(draft.description()),
                draft.common(),
                draft.reversible(),
                null,
                draft.lasts().orElse(null),
                draft.reverseLasts()));
        draft.noteWhatIsLost(work);
    }

    /** Whether the user left the answer that is assumed. */
    private boolean chose(String assumed, String name, String prompt, String other) {
        return work.askOne(name, prompt, List.of(assumed, other), assumed)
                .orElseThrow()
                .equals(assumed);
    }

    private List<Spell> find(String name, List<String> lists) {
        return byName.getOrDefault(Spellings.key(name), List.of()).stream()
                .map(book::get)
                .filter(spell -> !Lists.shared(spell.lists(), lists).isEmpty())
                .toList();
    }

    private void enter(Spell spell) {
        if (book.put(spell.spell(), spell) == null) {
            byName.computeIfAbsent(Spellings.key(spell.name()), first -> new ArrayList<>())
                    .add(spell.spell());
        }
    }

    private String level(int level) {
        return work.game().system().orderWord() + " " + level;
    }
}
