package org.ledgerdemain.web.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.ledgerdemain.domain.Limits;
import org.ledgerdemain.domain.Phrase;
import org.ledgerdemain.web.support.Folders;

/** Holds the tables and links of the documentation to the code. */
class DocsTest {
    @Test
    void theLimitsPageStatesEveryLimit() throws IllegalAccessException {
        var limits = new ArrayList<String>();
        for (Field limit : Limits.class.getFields()) {
            limits.add(limit.getName() + " " + Phrase.number(limit.getLong(null)));
        }

        assertThat(found("(?m)^\\|[^|]+\\| ([\\d,]+) \\|.*\\| `(\\w+)` \\|$", page("docs/limits.md"))
                        .map(row -> row.group(2) + " " + row.group(1)))
                .containsExactlyInAnyOrderElementsOf(limits);
    }

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        try (Stream<Path> files = Files.walk(Folders.PROJECT.resolve("docs"))) {
            List<String> pages = files.map(
                            file -> Folders.PROJECT.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> name.endsWith(".md"))
                    .toList();

            Stream.concat(pages.stream(), Stream.of("README.md"))
                    .forEach(name -> assertThat(found("]\\(([^):#]+)[)#]", page(name)))
                            .allSatisfy(link -> assertThat(
                                            Folders.PROJECT.resolve(name).resolveSibling(link.group(1)))
                                    .exists()));
        }
    }

    private static Stream<MatchResult> found(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results();
    }

    private static String page(String name) {
        return Folders.read(Folders.PROJECT.resolve(name));
    }
}
