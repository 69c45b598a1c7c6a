package org.ledgerdemain.application.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** H2 opens a file that it cannot write without a word, and a backup fails only when one is due. */
public final class DataFolder {
    private DataFolder() {}

    /** Makes the folder, and refuses one in which the ledger or its backups could not be written. */
    public static void requireWritable(Path data) {
        make(data);
        for (Path part : List.of(data, H2.fileIn(data), Backups.folderIn(data))) {
            if (Files.exists(part) && !Files.isWritable(part)) {
                throw new CannotOpen(
                        part + " cannot be written to. Mend its rights, or choose another folder with --data.");
            }
        }
    }

    static void make(Path data) {
        try {
            Files.createDirectories(data);
        } catch (IOException e) {
            throw new CannotOpen("The data folder " + data + " cannot be made. Choose another with --data.");
        }
    }
}
