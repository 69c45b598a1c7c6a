package org.ledgerdemain.benchmark;

import io.micronaut.context.ApplicationContext;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.runtime.Micronaut;
import io.micronaut.runtime.server.EmbeddedServer;
import java.util.Map;

/** Micronaut with one route, and nothing else. */
@Controller
public final class EmptyService {
    @Get
    String page() {
        return "Nothing here";
    }

    public static void main(String[] arguments) {
        ApplicationContext context = Micronaut.build(arguments)
                .banner(false)
                .deduceEnvironment(false)
                .properties(Map.of("micronaut.server.host", "127.0.0.1", "micronaut.server.port", 0))
                .start();
        System.out.println("It is at " + context.getBean(EmbeddedServer.class).getURI());
    }
}
