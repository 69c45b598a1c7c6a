package org.ledgerdemain.web.forms;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import org.ledgerdemain.domain.casters.Person;
import org.ledgerdemain.domain.casters.PurseHolder;
import org.ledgerdemain.projections.money.Purses;
import org.ledgerdemain.projections.money.Purses.GetUsualShares;
import org.ledgerdemain.projections.query.QueryContext;

/** A box for the share of each who could take part of a treasure. One that is left blank, or says 0, takes none. */
public final class ShareFields {
    private ShareFields() {}

    /** What a new form starts with. */
    public static FormData usual(QueryContext context) {
        Purses.UsualShares usual = context.ask(new GetUsualShares());
        var values = new LinkedHashMap<String, List<String>>();
        usual.shares().forEach((taker, share) -> values.put("shares." + taker.value(), List.of(share.value())));
        return new FormData(values).with("remainder", usual.remainder());
    }

    static List<Field> of(Choices choices, FormData typed) {
        QueryContext context = choices.context();
        return PurseHolder.all(context.campaign())
                .filter(it -> context.sees(it.id())
                        && (it.isAlive()
                                || choices.past()
                                || !typed.get(it.id().value()).isEmpty()))
                .sorted(Comparator.comparing(PurseHolder::npc))
                .<Field>map(it -> new Field.Input(
                        new Field.Label(
                                it.id().value(),
                                it.name(),
                                leftOut(it, typed) ? "Gets nothing, unless you give a share." : null),
                        Field.Input.Kind.SHORT,
                        false,
                        typed.get(it.id().value()).replaceFirst("^0$", ""),
                        null,
                        TextNode::valueOf))
                .toList();
    }

    /** Such as one who has joined since the last treasure. */
    private static boolean leftOut(PurseHolder holder, FormData typed) {
        return holder instanceof Person
                && !holder.npc()
                && typed.get(holder.id().value()).isEmpty();
    }
}
