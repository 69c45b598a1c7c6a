package org.ledgerdemain.application.exports;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.domain.Limits;

/** Counts the values of one entry. Its length alone does not bound its memory: three bytes of JSON can take eighty. */
final class LimitedValues extends JsonParserDelegate {
    private int values;

    LimitedValues(JsonParser parser) {
        super(parser);
    }

    @Override
    public @Nullable JsonToken nextToken() throws IOException {
        JsonToken token = super.nextToken();
        if (token != null && (token.isScalarValue() || token.isStructStart()) && ++values > Limits.EXPORT_LINE_VALUES) {
            throw LimitedInput.TOO_LARGE
                    .because("One entry of an export may have up to {} values. Send less.", Limits.EXPORT_LINE_VALUES)
                    .raise();
        }
        return token;
    }
}
