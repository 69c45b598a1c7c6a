package org.ledgerdemain.projections.simulation.auditor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** C17: what a command casts or starts, and at which level. */
final class Castings {
    /** The caster or the spell is empty where there is none, as for a torch. */
    record Casting(String caster, String spell, Length length) {}

    private final Rules rules;
    private final Party party;
    private final Library library;
    private final Items items;
    private final Copies copies;

    /** S8: by caster, the last PrepareSpell, while its spell is held. */
    private final Map<String, Deed> prepared = new HashMap<>();

    Castings(Rules rules, Party party, Library library, Items items, Copies copies) {
        this.rules = rules;
        this.party = party;
        this.library = library;
        this.items = items;
        this.copies = copies;
    }

    /** Call it before the items follow the command, since a use may take the spell off a scroll. */
    Optional<Casting> follow(Deed deed) {
        switch (deed.type()) {
            case "PrepareSpell" -> prepared.put(deed.caster(), deed);
            case "BreakConcentration", "RecordDeath" -> prepared.remove(deed.caster());
            default -> {}
        }
        return Optional.ofNullable(
                switch (deed.type()) {
                    case "CastSpell" -> fromSlot(deed, deed.text("spell"));
                    case "ReadScroll" -> fromSlot(deed, Slots.READ_MAGIC);
                    case "CastFromScroll" -> fromScroll(deed);
                    case "UseItem" -> fromItem(deed);
                    case "StartEffect" ->
                        new Casting(deed.command().path("holder").asText(), "", Length.of("until ended", 0, deed));
                    default -> null;
                });
    }

    private Casting fromSlot(Deed deed, String spell) {
        Deed held = prepared.get(deed.caster());
        boolean heldReversed = copies.usedOneInReverse();
        if (held != null && held.text("spell").equals(spell)) {
            heldReversed = held.command().path("reversed").asBoolean();
            prepared.remove(deed.caster());
        }
        return cast(deed, spell, party.get(deed.caster()).castingLevel(rules), heldReversed);
    }

    private Casting fromScroll(Deed deed) {
        String spell = library.writtenOn(deed.text("scroll")).get(0);
        return cast(deed, spell, lowestLevelFor(spell), false);
    }

    private Casting fromItem(Deed deed) {
        Item item = items.get(deed.text("item"));
        String spell = item.spellOf(deed);
        return spell.isEmpty()
                ? new Casting(
                        deed.caster(),
                        "",
                        Length.of(item.duration(), item.level().orElse(1), deed))
                : cast(deed, spell, item.level().orElseGet(() -> lowestLevelFor(spell)), false);
    }

    private Casting cast(Deed deed, String spell, int level, boolean heldReversed) {
        boolean reversed = deed.command().path("reversed").asBoolean(heldReversed);
        return new Casting(deed.caster(), spell, Length.of(rules.durationOf(spell, reversed), level, deed));
    }

    private int lowestLevelFor(String spell) {
        return classesFor(rules.listsOf(spell))
                .flatMapToInt(casterClass -> rules.lowestLevel(casterClass, rules.orderOf(spell)).stream())
                .min()
                .orElse(1);
    }

    /** G2: a mage may have any list. Under study scrolls, each list is named for its class. V1: each class names its list. */
    private Stream<String> classesFor(List<String> lists) {
        if (rules.areVancian()) {
            return rules.classesOn(lists);
        }
        if (rules.areStudyScrolls()) {
            return lists.stream();
        }
        return lists.contains("divine") || lists.contains("nature") ? Stream.of("mage", "cleric") : Stream.of("mage");
    }
}
