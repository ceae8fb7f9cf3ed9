<configuration>
  <!-- Standard output is for results. -->
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{HH:mm:ss} %-5level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <logger name="io.ontostream" level="${ONTOSTREAM_LOG:-INFO}"/>
  <root level="${ONTOSTREAM_LIBRARY_LOG:-OFF}">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
