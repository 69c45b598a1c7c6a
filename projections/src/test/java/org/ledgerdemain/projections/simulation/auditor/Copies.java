package org.ledgerdemain.projections.simulation.auditor;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** V2 to V4: the copies that each caster has in mind. An NPC needs none, but can have them (V11). */
final class Copies {
    private static final class Mind {
        List<Copy> lastSet = List.of();
        final List<Copy> uncast = new ArrayList<>();

        /** Since the last rested dawn or memorizing. C7 refunds none of their slots. */
        final List<Copy> used = new ArrayList<>();

        boolean mayMemorize = true;
        boolean mayChange;

        void fill(List<Copy> copies) {
            uncast.clear();
            uncast.addAll(copies);
            used.clear();
            mayMemorize = false;
        }
    }

    private final Rules rules;
    private final Party party;
    private final Slots slots;
    private final OwnBooks books;
    private final Map<String, Mind> minds = new TreeMap<>();

    /** What the rules make of the command at hand. */
    private final List<String> memorized = new ArrayList<>();

    private final List<String> used = new ArrayList<>();
    private final List<String> slipped = new ArrayList<>();
    private boolean usedOneInReverse;

    Copies(Rules rules, Party party, Slots slots, OwnBooks books) {
        this.rules = rules;
        this.party = party;
        this.slots = slots;
        this.books = books;
    }

    /** Call it after the slots follow the command. */
    void follow(Deed deed, boolean dawn) {
        usedOneInReverse = false;
        deed.newcomers().forEach(sheet -> minds.put(sheet.required("caster").asText(), new Mind()));
        if (dawn) {
            wake(Deed.texts(deed.command().path("unrested")));
        }
        switch (deed.type()) {
            case "MemorizeSpells" -> memorize(deed, "spells");
            case "EnterCaster" -> {
                if (deed.command().has("memorized")) {
                    memorize(deed, "memorized");
                }
            }
            case "BeginMorning" -> morning(deed);
            case "CastSpell", "DisruptCasting" -> use(deed);
            default -> {}
        }
        slots.changed().forEach(caster -> slip(caster, minds.get(caster)));
        check(deed, "copies memorized", memorized, "CopiesMemorized", "CopiesRestored");
        check(deed, "copies used", used, "CopyUsed");
        check(deed, "copies slipped", slipped, "CopiesSlipped");
    }

    /** V3: if so, the command at hand casts the reverse without having to say it. */
    boolean usedOneInReverse() {
        return usedOneInReverse;
    }

    long left(String caster, int order) {
        return count(minds.get(caster).uncast, order);
    }

    void report(Map<String, String> figures) {
        minds.forEach((caster, mind) -> figures.put(
                "copies of " + caster,
                mind.uncast.stream().map(Copy::spell).sorted().toList().toString()));
    }

    private void wake(List<String> unrested) {
        minds.forEach((caster, mind) -> {
            mind.mayMemorize = !unrested.contains(caster);
            mind.mayChange = false;
            if (mind.mayMemorize) {
                mind.used.clear();
            }
        });
    }

    private void memorize(Deed deed, String field) {
        String caster = deed.caster();
        List<Copy> set = Copy.named(deed.command().path(field), deed.command().path("reversed"));
        set.forEach(copy -> note(memorized, caster, copy));
        Mind mind = minds.get(caster);
        if (!deed.isOverridden()) {
            if (!mind.mayMemorize && !mind.mayChange) {
                deed.object(caster + " has had no rested dawn since memorizing");
            }
            set.stream()
                    .map(this::orderOf)
                    .distinct()
                    .filter(order -> count(set, order) > slots.today(caster, order))
                    .forEach(order -> deed.object(caster + " has too few slots of order " + order));
        }
        mind.lastSet = set;
        mind.fill(set);
    }

    private void morning(Deed deed) {
        // C11: the dead are named only under an override.
        JsonNode named = deed.command().path("casters");
        minds.forEach((caster, mind) -> {
            boolean present = named.isMissingNode()
                    ? !party.isNpc(caster) && party.canAct(caster)
                    : Deed.texts(named).contains(caster);
            if (present && mind.mayMemorize && !mind.lastSet.isEmpty()) {
                mind.fill(restored(caster, mind));
                mind.mayChange = true;
                mind.uncast.forEach(copy -> note(memorized, caster, copy));
            }
        });
    }

    /** V2: what is still in mind has first call on the slots, and the rest of the last set also needs a book. */
    private List<Copy> restored(String caster, Mind mind) {
        boolean needsNoBook = isDivine(caster) || party.isNpc(caster);
        var stillInMind = new ArrayList<>(mind.uncast);
        var set = new ArrayList<Copy>();
        for (Copy copy : mind.lastSet) {
            int order = orderOf(copy);
            long room = slots.today(caster, order) - count(set, order);
            boolean atHand = needsNoBook || books.haveAtHand(caster, copy.spell());
            boolean inMind = stillInMind.remove(copy);
            if (inMind ? room > 0 : atHand && room > count(stillInMind, order)) {
                set.add(copy);
            }
        }
        return set;
    }

    /** V3 and V4: an upright copy goes first, unless an arcane caster asks for the reverse. */
    private void use(Deed deed) {
        String caster = deed.caster();
        Mind mind = minds.get(caster);
        JsonNode reversed = deed.command().path("reversed");
        boolean bound = !deed.isOverridden() && slots.castsCopies(caster);
        boolean wanted = reversed.asBoolean() && !isDivine(caster);
        Copy copy = Stream.of(wanted, !wanted)
                .map(way -> new Copy(deed.text("spell"), way))
                .filter(mind.uncast::contains)
                .findFirst()
                .orElse(null);
        if (copy != null) {
            mind.uncast.remove(mind.uncast.lastIndexOf(copy));
            mind.used.add(copy);
            mind.mayChange = false;
            usedOneInReverse = copy.reversed() && !isDivine(caster);
            note(used, caster, copy);
            if (bound && !isDivine(caster) && reversed.asBoolean(copy.reversed()) != copy.reversed()) {
                deed.object(caster + " has memorized " + copy.spell() + " the other way round");
            }
        } else if (bound) {
            deed.object(caster + " has no copy left of " + deed.text("spell"));
        }
    }

    /** V2 and C7: the last named go first. */
    private void slip(String caster, Mind mind) {
        for (int i = mind.uncast.size() - 1; i >= 0; i--) {
            int order = orderOf(mind.uncast.get(i));
            if (count(mind.uncast, order) + count(mind.used, order) > slots.today(caster, order)) {
                note(slipped, caster, mind.uncast.remove(i));
            }
        }
    }

    private boolean isDivine(String caster) {
        return rules.isDivine(party.get(caster).casterClass());
    }

    private long count(List<Copy> copies, int order) {
        return copies.stream().filter(copy -> orderOf(copy) == order).count();
    }

    private int orderOf(Copy copy) {
        return rules.orderOf(copy.spell());
    }

    private static void check(Deed deed, String what, List<String> reckoned, String... types) {
        var recorded = new ArrayList<String>();
        Stream.of(types)
                .flatMap(type -> deed.recorded(type).stream())
                .forEach(event -> (event.has("copy") ? Stream.of(event.get("copy")) : Deed.each(event.path("copies")))
                        .forEach(copy -> note(recorded, event.path("caster").asText(), Copy.in(copy))));
        deed.expect(
                what,
                recorded.stream().sorted().toList(),
                reckoned.stream().sorted().toList());
        reckoned.clear();
    }

    private static void note(List<String> notes, String caster, Copy copy) {
        notes.add(caster + " " + copy.inWords());
    }
}
