package org.ledgerdemain.domain;

import java.util.Arrays;
import java.util.List;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.downtime.ProjectId;
import org.ledgerdemain.domain.money.Coins;
import org.ledgerdemain.domain.money.DebtId;
import org.ledgerdemain.domain.rulebook.Order;
import org.ledgerdemain.domain.rulebook.SpellId;
import org.ledgerdemain.domain.scrolls.ScrollId;

/** The people and things that the rules' tests play with. */
public final class Names {
    public static final CasterId ILSA = new CasterId("ilsa");
    public static final CasterId BRAM = new CasterId("bram");
    public static final CasterId ODO = new CasterId("odo");
    public static final CasterId NOBODY = new CasterId("nobody");
    public static final CasterId BORS = new CasterId("bors");
    public static final CasterId CHEST = new CasterId("chest");
    public static final PartyId GUILD = new PartyId("guild");
    public static final DebtId LOAN = new DebtId("loan");
    public static final ProjectId WORK = new ProjectId("work");
    public static final ProjectId NEXT = new ProjectId("next");

    private Names() {}

    public static SpellId spell(String id) {
        return new SpellId(id);
    }

    public static List<SpellId> spells(String... ids) {
        return Arrays.stream(ids).map(SpellId::new).toList();
    }

    public static ScrollId scroll(String id) {
        return new ScrollId(id);
    }

    public static Coins coins(long amount) {
        return new Coins(amount);
    }

    public static Order order(int value) {
        return new Order(value);
    }

    public static List<Order> orders(int... values) {
        return Arrays.stream(values).mapToObj(Order::new).toList();
    }

    /** The caster {@code ilsa} is called Ilsa. */
    public static String nameOf(CasterId caster) {
        return Character.toUpperCase(caster.value().charAt(0)) + caster.value().substring(1);
    }
}
