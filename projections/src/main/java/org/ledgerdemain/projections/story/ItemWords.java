package org.ledgerdemain.projections.story;

import static java.util.Objects.requireNonNullElse;

import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.domain.casting.CastingEvent.SpellCast;
import org.ledgerdemain.domain.items.ItemEvent;
import org.ledgerdemain.domain.items.ItemEvent.ChargesCounted;
import org.ledgerdemain.domain.items.ItemEvent.ItemMoved;
import org.ledgerdemain.domain.items.ItemEvent.ItemPlaced;
import org.ledgerdemain.domain.items.ItemEvent.ItemUsed;

/** Magic items. */
final class ItemWords {
    private ItemWords() {}

    static void enterIn(Sentences words) {
        words.add(ItemPlaced.class, ItemWords::placed);
        words.add(
                ChargesCounted.class,
                (it, n) -> of(
                                it,
                                n,
                                "{} has {}{}.",
                                it.item(),
                                Phrase.count(it.charges(), "charge"),
                                it.known() ? "" : ", which the players do not know")
                        .detailIf(n.hasBeside(ItemPlaced.class)));
        words.add(
                ItemUsed.class,
                (it, n) -> of(
                                it,
                                n,
                                "{} uses {}{}{}.",
                                it.caster(),
                                it.item(),
                                it.spell() == null ? "" : n.phrase(" for {}", it.spell()),
                                it.spent() > 1 ? ", which takes " + it.spent() + " charges" : "")
                        .asideIf(it.spell() != null));
        words.add(
                ItemEvent.SpellWritten.class,
                (it, n) -> of(it, n, "{} is written into {}.", it.spell(), it.item())
                        .asAside());
        words.add(ItemEvent.SpellErased.class, (it, n) -> of(it, n, "{} vanishes from {}.", it.spell(), it.item()));
        words.add(ItemMoved.class, ItemWords::moved);
        words.addBeside(
                ItemUsed.class,
                SpellCast.class,
                (it, n) -> CasterWords.cast(
                        it,
                        n,
                        n.phrase(
                                " from {}",
                                n.beside(ItemUsed.class).orElseThrow().item())));
    }

    /** It names no spell, so that an item with a secret one can still be told of. */
    private static Sentence placed(ItemPlaced placed, Narrator n) {
        String place = Wording.place(placed.place());
        return (placed.holder() == null
                        ? of(placed, n, "There lies {}{}.", placed.item(), place)
                        : of(placed, n, "{} comes by {}{}.", placed.holder(), placed.item(), place))
                .counting();
    }

    private static Sentence moved(ItemMoved moved, Narrator n) {
        Object party = requireNonNullElse(moved.party(), "Someone");
        return switch (moved.how()) {
            case GIVEN -> of(moved, n, "{} is given {}.", party, moved.item());
            case LENT -> of(moved, n, "{} is lent {}.", party, moved.item());
            case STOLEN -> of(moved, n, "{} steals {}.", party, moved.item());
            case RECOVERED -> of(moved, n, "{} recovers {}.", party, moved.item());
            case HIDDEN -> of(moved, n, "{} is hidden away{}.", moved.item(), Wording.place(moved.place()));
            case LOST -> of(moved, n, "{} is lost.", moved.item());
            case DESTROYED -> of(moved, n, "{} is destroyed.", moved.item());
            case USED -> of(moved, n, "{} is used up.", moved.item());
        };
    }

    private static Sentence of(ItemEvent event, Narrator n, String template, Object... values) {
        return n.say(template, values).about(Figure.of(event.item()));
    }
}
