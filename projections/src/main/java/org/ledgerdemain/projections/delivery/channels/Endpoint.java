package org.ledgerdemain.projections.delivery.channels;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import org.apache.hc.core5.net.URIAuthority;
import org.ledgerdemain.domain.InvalidField;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Phrase;

/** A URL that a GM gave. Its path and query may be a secret, so only its origin is ever shown. */
public record Endpoint(URI url, String host, String origin) {

    public static Endpoint parse(String text) {
        URI url;
        URIAuthority authority;
        try {
            url = new URI(new URI(text.strip()).toASCIIString());
            // The JDK's own parser has no host for a name with an underscore, as containers often have.
            authority = URIAuthority.create(url.getRawAuthority());
        } catch (URISyntaxException | IllegalArgumentException e) {
            throw malformed();
        }
        if (authority == null
                || authority.getHostName().isEmpty()
                || !String.valueOf(url.getScheme()).matches("(?i)https?")) {
            throw malformed();
        }
        // As it is stored, or a URL that was taken could not be read back.
        if (url.toString().length() > Limits.URL_LENGTH) {
            throw new InvalidField("url", "may have up to " + Phrase.number(Limits.URL_LENGTH) + " characters");
        }
        if (authority.getUserInfo() != null) {
            throw new InvalidField("url", "may not hold a user name or a password; put a token in its path or query");
        }
        return new Endpoint(
                url,
                authority.getHostName(),
                (url.getScheme() + "://" + url.getRawAuthority()).toLowerCase(Locale.ROOT));
    }

    @Override
    public String toString() {
        return origin;
    }

    private static InvalidField malformed() {
        return new InvalidField("url", "must be a whole http or https URL, such as https://example.org/hook");
    }
}
