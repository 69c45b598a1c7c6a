package org.ledgerdemain.domain.clock;

import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Register;
import org.ledgerdemain.domain.casters.CasterId;
import org.ledgerdemain.domain.casters.PartyId;
import org.ledgerdemain.domain.money.DebtId;

/**
 * C22: a note, which is a reminder while either of its days is set.
 *
 * @param next the day on which it will next come
 * @param came the day on which it last came, until it is ticked off
 */
public record Note(
        NoteEvent.NoteRecorded terms,
        @Nullable Integer next,
        @Nullable Integer came) {
    public static final Register<NoteId, Note> ALL = Register.of("note", Note::reminds);

    /** For each debt that a reminder has brought, that reminder. */
    @Internal
    public static final Register<DebtId, NoteId> OF_DEBT = Register.of("dues");

    public NoteId id() {
        return terms.id();
    }

    public boolean reminds() {
        return next != null || came != null;
    }

    /** Whom it is about, or else who owes its sum. */
    public Optional<PartyId> party() {
        return Optional.ofNullable(terms.caster())
                .map(CasterId::asParty)
                .or(() -> Optional.ofNullable(terms.dues()).map(Dues::debtor));
    }

    /** The days on which it is still to come, up to and including this one. */
    public IntStream daysUpTo(int last) {
        Integer every = terms.everyDays();
        return next == null
                ? IntStream.empty()
                : IntStream.iterate(next, day -> day <= last, day -> every == null ? last + 1 : day + every);
    }
}
