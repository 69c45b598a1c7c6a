package org.ledgerdemain.projections.simulation;

import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Logger;
import org.ledgerdemain.application.store.Database;

/** A JDBC driver for in-memory H2 databases whose connections a {@link Saboteur} watches. It leaves every other URL to H2. */
final class SabotagedDriver implements Driver {
    private static final String PREFIX = "jdbc:h2:mem:sabotaged-";
    private static final Map<String, Saboteur> SABOTEURS = new ConcurrentHashMap<>();

    static {
        // The first driver that accepts a URL gets it, and H2's accepts these too.
        org.h2.Driver.unload();
        try {
            DriverManager.registerDriver(new SabotagedDriver());
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        } finally {
            org.h2.Driver.load();
        }
    }

    private SabotagedDriver() {}

    static Database open(Saboteur saboteur) {
        String url = PREFIX + UUID.randomUUID();
        SABOTEURS.put(url, saboteur);
        return Database.at(url);
    }

    @Override
    public boolean acceptsURL(String url) {
        return url.startsWith(PREFIX);
    }

    @Override
    public Connection connect(String url, Properties properties) throws SQLException {
        return acceptsURL(url)
                ? SABOTEURS
                        .get(url.replaceFirst(";.*", ""))
                        .watch(org.h2.Driver.load().connect(url, properties))
                : null;
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String url, Properties properties) {
        return new DriverPropertyInfo[0];
    }

    @Override
    public int getMajorVersion() {
        return 1;
    }

    @Override
    public int getMinorVersion() {
        return 0;
    }

    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        throw new SQLFeatureNotSupportedException();
    }
}
