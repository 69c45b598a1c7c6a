package org.ledgerdemain.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MutableHttpResponse;
import java.util.regex.Pattern;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.web.forms.Typed;
import org.ledgerdemain.web.requests.Query;
import org.ledgerdemain.web.requests.Sent;
import org.ledgerdemain.web.requests.Visit;

/** The answers to a form, in the headers that htmx acts on. */
public final class Replies {
    private Replies() {}

    static boolean isFromHtmx(HttpRequest<?> request) {
        return request.getHeaders().contains("HX-Request");
    }

    /** Back to the page that the form names. If that is the page that sent it, the page only draws itself again. */
    public static MutableHttpResponse<String> done(Visit visit, Typed typed) {
        HttpRequest<?> request = visit.query().request();
        String home = Frame.pathOf(visit.campaign());
        String back =
                typed.get("back").matches(Pattern.quote(home) + "([/?][\\w/?=&%.:+*-]{0," + Limits.URL_LENGTH + "})?")
                        ? typed.get("back")
                        : home;
        return isFromHtmx(request) && typed.get("stay").equals("true")
                ? HttpResponse.<String>noContent().header("HX-Trigger", "recorded")
                : goTo(request, back);
    }

    public static MutableHttpResponse<String> goTo(HttpRequest<?> request, String path) {
        return isFromHtmx(request)
                ? HttpResponse.<String>noContent().header("HX-Redirect", path)
                : HttpResponse.<String>status(HttpStatus.SEE_OTHER).header(HttpHeaders.LOCATION, path);
    }

    /** What is posted, up to the limit of any body. */
    public static Typed posted(Sent<Typed> body) {
        return Typed.parse(new String(body.bytes(), UTF_8));
    }

    /** What the URL's query holds. */
    public static Typed asked(Query query) {
        return Typed.parse(requireNonNullElse(query.request().getUri().getRawQuery(), ""));
    }
}
