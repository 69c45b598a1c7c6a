package org.ledgerdemain.web.requests;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.ledgerdemain.projections.query.Page;
import org.ledgerdemain.projections.query.Paging;
import org.ledgerdemain.projections.query.Totalled;

/** The page of a list that a request asks for, and the link to the next. */
public record Pager(Paging paging, String origin, QueryString query) {
    /** One page of a list. */
    public record Listing<T>(
            List<T> items,

            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            String next) {}

    /** One page of a list, with totals over all its pages. */
    public record TotalledListing<T, S>(
            List<T> items,

            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            String next,

            S totals) {}

    public <T> Listing<T> list(Page<T> page) {
        return new Listing<>(page.items(), next(page));
    }

    public <T> Listing<T> list(List<T> all) {
        return list(paging.of(all));
    }

    /** Only the things of this page are made into items. */
    public <R, T> Listing<T> list(List<R> all, Function<R, T> item) {
        return list(paging.of(all).map(item));
    }

    public <T, S> TotalledListing<T, S> list(Totalled<T, S> totalled) {
        return new TotalledListing<>(totalled.page().items(), next(totalled.page()), totalled.totals());
    }

    private @Nullable String next(Page<?> page) {
        return page.nextAfter() == null ? null : origin + query.with("after", page.nextAfter());
    }
}
