package org.ledgerdemain.application.exports;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import java.io.IOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.RefusedException;

/** Counts the values of one entry. Its length alone does not bound its memory: three bytes of JSON can take eighty. */
final class LimitedValues extends JsonParserDelegate {
    private final long limit;
    private final Supplier<RefusedException> refusal;
    private long values;

    LimitedValues(JsonParser parser, long limit, Supplier<RefusedException> refusal) {
        super(parser);
        this.limit = limit;
        this.refusal = refusal;
    }

    @Override
    public @Nullable JsonToken nextToken() throws IOException {
        JsonToken token = super.nextToken();
        if (token != null && (token.isScalarValue() || token.isStructStart()) && ++values > limit) {
            throw refusal.get();
        }
        return token;
    }
}
