package org.ledgerdemain.projections.changes;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.custody.Fate;
import org.ledgerdemain.domain.custody.Keeping;
import org.ledgerdemain.projections.secrecy.SeenCampaign;

/** How the keeping of a scroll or an item differs between two points. */
public final class CustodyChanges {
    private CustodyChanges() {}

    /** From the keeping that the reader sees, or a theft would be told under the thief's name. */
    public static <V> Stream<CasterId> keepers(Changed<?, V> thing, Function<V, Keeping> keeping) {
        return Stream.concat(Stream.ofNullable(thing.was()), Stream.ofNullable(thing.now()))
                .map(keeping)
                .flatMap(it -> Stream.concat(Stream.ofNullable(it.owner()), Stream.ofNullable(it.holder())))
                .map(party -> new CasterId(party.value()));
    }

    public static String ofANewThing(SeenCampaign seen, Id thing, Keeping keeping) {
        return isWithItsOwner(keeping)
                ? seen.phrase("has {}", thing)
                : seen.phrase(
                        keeping.fate().exists() ? "{} is new, and {}" : "{} was found, and {}",
                        thing,
                        whereabouts(seen, keeping));
    }

    /** Each as a predicate, such as "is lost". */
    public static List<String> between(SeenCampaign seen, Keeping was, Keeping now) {
        var states = new ArrayList<String>();
        if (!Objects.equals(was.owner(), now.owner())) {
            states.add(seen.phrase("belongs to {}", requireNonNullElse(now.owner(), "nobody")));
        }
        if (was.fate() != now.fate() || (!was.equals(now) && (states.isEmpty() || !isWithItsOwner(now)))) {
            states.add(whereabouts(seen, now));
        }
        return states;
    }

    private static boolean isWithItsOwner(Keeping keeping) {
        return keeping.fate() == Fate.KEPT
                && keeping.holder() != null
                && keeping.holder().equals(keeping.owner());
    }

    private static String whereabouts(SeenCampaign seen, Keeping keeping) {
        String where = keeping.place() != null
                ? "hidden (" + keeping.place() + ")"
                : keeping.holder() != null ? seen.phrase("with {}", keeping.holder()) : "";
        return switch (keeping.fate()) {
            case KEPT -> "is " + (where.isEmpty() ? "not at hand" : where);
            case STOLEN -> "is stolen" + (where.isEmpty() ? "" : ", and " + where);
            case LOST -> "is lost";
            case DESTROYED -> "is destroyed";
            case USED -> "is used up";
        };
    }
}
