package org.ledgerdemain.application.exports;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import org.ledgerdemain.application.Office;
import org.ledgerdemain.application.campaigns.CampaignId;
import org.ledgerdemain.application.chain.Hashes;

/** A short campaign with a secret, a seal and a correction, and its export. */
abstract class EightEntries {
    static final Office OFFICE = Office.SHARED;
    static final CampaignId ID = OFFICE.withIlsa();

    /** Line 0 is the header, so line N is entry N. */
    final List<String> lines = new ArrayList<>(OFFICE.export(ID, entry -> true));

    static {
        OFFICE.send(ID, "{type: OpenSession, title: \"Zaubernacht in Łódź 🎲\"}");
        OFFICE.send(
                ID,
                "{type: ReceiveMoney, caster: ilsa, amount: 300, note: \"A \\\"chest\\\"\\n\\tand a \\\\ / \\u2028 <more>\"}");
        OFFICE.send(ID, "{type: SpendMoney, caster: ilsa, amount: 70, secret: true, note: A bribe}");
        OFFICE.send(ID, "{type: CloseSession}");
        OFFICE.send(
                ID,
                "{type: CorrectEntry, entry: 4, reason: Miscounted, replacement: {type: ReceiveMoney, caster: ilsa, amount: 200}}");
        OFFICE.send(ID, "{type: BeginDay}");
    }

    /** What someone who holds the whole file can do: change an entry, and make every hash anew. */
    byte[] rewritten(int number, String was, String now) throws NoSuchAlgorithmException {
        lines.set(number, lines.get(number).replace(was, now));
        String head = Hashes.GENESIS;
        for (int n = 1; n < lines.size(); n++) {
            var entry = (ObjectNode) parse(lines.get(n));
            head = Hashes.chain(head, SecondVerifier.contentHash(entry));
            lines.set(
                    n,
                    entry.put("contentHash", SecondVerifier.contentHash(entry)).put("hash", head) + "\n");
        }
        lines.set(0, ((ObjectNode) parse(lines.get(0))).put("head", head) + "\n");
        return bytes(lines);
    }

    static Verifier.Verified verify(byte[] file) throws IOException {
        var reader = new ExportReader(Office.JSON, new ByteArrayInputStream(file));
        return Verifier.verify(Office.GAMES, Office.JSON, reader.header(), reader, entry -> {});
    }

    static byte[] bytes(List<String> file) {
        return String.join("", file).getBytes(UTF_8);
    }

    static JsonNode parse(String line) {
        return Office.JSON.read(line.getBytes(UTF_8), JsonNode.class);
    }
}
