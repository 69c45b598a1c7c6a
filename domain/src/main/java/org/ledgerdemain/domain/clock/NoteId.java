package org.ledgerdemain.domain.clock;

import java.util.stream.Stream;
import org.ledgerdemain.domain.Campaign;
import org.ledgerdemain.domain.Id;
import org.ledgerdemain.domain.Ids;
import org.ledgerdemain.domain.Internal;
import org.ledgerdemain.domain.Mentions;
import org.ledgerdemain.domain.Scalar;
import org.ledgerdemain.domain.Worded;
import org.ledgerdemain.domain.casters.CasterId;

/** The id of a note or a reminder. */
@Scalar
public record NoteId(String value) implements Id, Worded {
    public NoteId {
        Ids.check(value);
    }

    @Override
    public boolean existsIn(Campaign campaign) {
        return Note.ALL.has(campaign, this);
    }

    @Override
    public String inWords(Campaign campaign) {
        return Note.ALL
                .find(campaign, this)
                .map(note -> "“" + note.terms().text() + "”")
                .orElse(value);
    }

    @Override
    public Stream<CasterId> concerns(Campaign campaign) {
        return parts(campaign).flatMap(party -> party.concerns(campaign)).distinct();
    }

    @Internal
    @Override
    public Stream<Id> parts(Campaign campaign) {
        return Note.ALL.find(campaign, this).stream()
                .flatMap(note -> Mentions.all(note.terms()))
                .filter(id -> !equals(id));
    }
}
