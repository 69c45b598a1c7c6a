package org.ledgerdemain.projections.csv;

import java.util.Map;
import org.ledgerdemain.projections.systems.SystemExtension;

/** A magic system's own tables, by their names. */
public interface SystemCsv extends SystemExtension {
    Map<String, CsvTable<?>> tables();
}
