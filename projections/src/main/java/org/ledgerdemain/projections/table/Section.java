package org.ledgerdemain.projections.table;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Lists;

/**
 * One part of a card.
 *
 * @param id unlike any other on the table
 */
public record Section(
        Kind kind, String id, String words, @Nullable String detail, List<Action> actions, List<Link> links) {
    /** How it is shown. All readers see the first two, and only those who run the caster the rest. */
    public enum Kind {
        /** How the caster stands, such as a spell that is held. */
        NOTICE,
        /** A die that is due. Its id is the project's. */
        ROLL,
        /** What the caster has to do next. */
        PROMPT,
        HINT,
        /** Buttons under a heading. */
        ROW,
        /** The same, folded away. */
        FOLDED
    }

    public Section saying(@Nullable String more) {
        return new Section(kind, id, words, more, actions, links);
    }

    public Section with(List<Action> offered) {
        return new Section(kind, id, words, detail, offered, links);
    }

    public Section linking(Link link) {
        return new Section(kind, id, words, detail, actions, Lists.plus(links, link));
    }

    boolean isShown(boolean toItsPlayer) {
        return switch (kind) {
            case NOTICE, ROLL -> true;
            case PROMPT, HINT -> toItsPlayer;
            case ROW, FOLDED -> toItsPlayer && !actions.isEmpty();
        };
    }
}
