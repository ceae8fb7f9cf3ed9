<?xml version="1.0" encoding="UTF-8"?>
<!-- Fetches the brokers of another release for the crash suite: see docs/reliability.md. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>io.ontostream</groupId>
  <artifactId>other-kafka</artifactId>
  <version>${kafka}</version>

  <dependencies>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka_2.13</artifactId>
      <version>${kafka}</version>
    </dependency>
  </dependencies>

  <build>
    <defaultGoal>
      org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies
    </defaultGoal>
  </build>
</project>
