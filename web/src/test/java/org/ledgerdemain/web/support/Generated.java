package org.ledgerdemain.web.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Holds a committed file to what the code says. With {@code -Drewrite}, it writes the file anew. */
public final class Generated {
    /** Of each test that holds such a file, so that one command rewrites them all. */
    public static final String TAG = "generated";

    private Generated() {}

    /** For a page that ends in a table. */
    public static void holdTable(String page, String heading, List<String> rows) throws IOException {
        Path file = Folders.PROJECT.resolve(page);
        String text = Folders.read(file);
        hold(
                file,
                Stream.concat(
                                text.substring(0, text.indexOf(heading) + heading.length())
                                        .lines(),
                                rows.stream())
                        .toList());
    }

    public static void hold(Path file, List<String> lines) throws IOException {
        if (Boolean.getBoolean("rewrite")) {
            Files.writeString(file, String.join("\n", lines) + "\n");
        }
        assertThat(file)
                .as("%s, which mvn test -Dquick -Dgroups=generated -Drewrite brings up to date", file.getFileName())
                .usingCharset(UTF_8)
                .hasContent(String.join("\n", lines));
    }
}
