package org.ledgerdemain.web.limits;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.ledgerdemain.web.support.Client;
import org.ledgerdemain.web.support.Reply;
import org.ledgerdemain.web.support.TestCampaign;

/** A sound export whose entries are swollen with spaces, which change no hash. */
record PaddedExport(Client owner, List<String> lines) {
    /** The reader reads ahead, so it holds a line to the limit only to within its buffer. */
    static final int MARGIN = 16 * 1024;

    PaddedExport(TestCampaign campaign) {
        this(
                campaign.client(),
                campaign.get("/export").expect(200).text().lines().toList());
    }

    /** Imports it under a new id with every entry at that length, and does not announce its size. */
    Reply sendWith(int bytesOfEachEntry) {
        Iterable<byte[]> pieces = () -> Stream.concat(
                        Stream.of(lines.get(0)), lines.stream().skip(1).map(line -> padded(line, bytesOfEachEntry)))
                .map(line -> line.getBytes(UTF_8))
                .iterator();
        return owner.send(
                "POST",
                "/api/v1/campaigns/import?campaign=" + TestCampaign.unusedId(),
                BodyPublishers.ofByteArrays(pieces),
                Duration.ofMinutes(10));
    }

    private static String padded(String line, int bytes) {
        return "\n{" + " ".repeat(bytes - line.getBytes(UTF_8).length - 1) + line.substring(1);
    }
}
