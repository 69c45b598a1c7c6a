package org.ledgerdemain.application.exports;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;
import org.ledgerdemain.domain.RefusalType;
import org.ledgerdemain.domain.RefusedException;

/** Refuses input past a limit as soon as it gets there. */
public final class LimitedInput extends FilterInputStream {
    public static final RefusalType TOO_LARGE = RefusalType.of(RefusalType.Kind.TOO_LARGE, "too-large", "Too large");

    private long limit;
    private Supplier<RefusedException> refusal;
    private long count;

    public LimitedInput(InputStream in, long limit, String what) {
        super(in);
        this.limit = limit;
        this.refusal = () -> tooLarge(what, limit);
    }

    public static RefusedException tooLarge(String what, long limit) {
        return TOO_LARGE
                .because("{} may have up to {} bytes. Send less.", what, limit)
                .raise();
    }

    /** Counts anew from here on, up to another limit. */
    void renew(long next, Supplier<RefusedException> past) {
        limit = next;
        refusal = past;
        count = 0;
    }

    @Override
    public int read() throws IOException {
        int next = super.read();
        add(next < 0 ? 0 : 1);
        return next;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = super.read(buffer, offset, length);
        add(Math.max(0, read));
        return read;
    }

    private void add(int bytes) {
        count += bytes;
        if (count > limit) {
            throw refusal.get();
        }
    }
}
