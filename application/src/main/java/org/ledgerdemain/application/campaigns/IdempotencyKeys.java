package org.ledgerdemain.application.campaigns;

import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.application.chain.Hashes;
import org.ledgerdemain.application.chain.Idempotency;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.history.Author;
import org.pcollections.PMap;
import org.pcollections.TreePMap;

/** The entry that each idempotency key of a campaign made. Nearly every entry has a key, so only short digests of them are held. */
public final class IdempotencyKeys {
    /** A sorted map takes less than half the memory of a hashed one. */
    public static final IdempotencyKeys NONE = new IdempotencyKeys(
            TreePMap.empty(Comparator.comparingLong(Digest::high).thenComparingLong(Digest::low)));

    public static final RefusalType KEY_REUSED = RefusalType.of(
            RefusalType.Kind.IMPOSSIBLE, "idempotency-key-reused", "The key was used for something else");

    /** The first 128 bits of a SHA-256. */
    private record Digest(long high, long low) {
        static Digest of(String text) {
            ByteBuffer hash = ByteBuffer.wrap(Hashes.bytesOf(text));
            return new Digest(hash.getLong(), hash.getLong());
        }
    }

    /** A key belongs to one author, so another may have used the same before. Each entry of one submission is a use. */
    private record Use(
            String author,
            int entry,
            Digest request,
            @Nullable Use earlier) {}

    private final PMap<Digest, Use> uses;

    private IdempotencyKeys(PMap<Digest, Use> uses) {
        this.uses = uses;
    }

    /** The entries that carry the key, whoever made them, oldest first. */
    public List<Integer> entriesOf(String key) {
        return usesOf(key).map(Use::entry).sorted().toList();
    }

    /** Whether anyone has had this very request recorded. */
    public boolean hasAnswered(Idempotency request) {
        return usesOf(request.key()).anyMatch(use -> use.request().equals(Digest.of(request.request())));
    }

    IdempotencyKeys plus(Author author, Idempotency retry, int entry) {
        Digest key = Digest.of(retry.key());
        return new IdempotencyKeys(
                uses.plus(key, new Use(author.id(), entry, Digest.of(retry.request()), uses.get(key))));
    }

    /** The last entry that this very request has already made. */
    Optional<Integer> answerTo(Author author, Idempotency retry) {
        Optional<Use> first = usesOf(retry.key())
                .filter(use -> use.author().equals(author.id()))
                .findFirst();
        if (first.isPresent() && !first.get().request().equals(Digest.of(retry.request()))) {
            throw KEY_REUSED
                    .because(
                            "This Idempotency-Key made entry {}, from another body. Use a new key for a new command.",
                            first.get().entry())
                    .raise();
        }
        return first.map(Use::entry);
    }

    private Stream<Use> usesOf(String key) {
        return Stream.iterate(uses.get(Digest.of(key)), Objects::nonNull, Use::earlier);
    }
}
