<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <filter class="org.ledgerdemain.web.operations.OutageFilter"/>
    <encoder>
      <pattern>%d{ISO8601} %level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <!-- Flyway warns that it has not been tried with the pinned H2. -->
  <logger name="org.flywaydb" level="ERROR"/>
  <!-- A refusal is an answer, which Axon's gateway and repository would log as a failure. -->
  <logger name="org.axonframework.modelling.command.AbstractRepository" level="ERROR"/>
  <logger name="org.axonframework.commandhandling" level="ERROR"/>
  <!-- A taken port is told in one line of our own. -->
  <logger name="io.micronaut.http.server.netty.NettyHttpServer" level="OFF"/>
  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
