<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sceneflow</groupId>
    <artifactId>sceneflow-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>sceneflow-testing</artifactId>
  <name>SceneFlow testing</name>
  <description>Plays and walks a flow in a test, with no display.</description>

  <properties>
    <checked.phase>process-resources</checked.phase>
    <main.checks>-Xlint:all,-processing</main.checks>
    <main.checked>false</main.checked>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.sceneflow</groupId>
      <artifactId>sceneflow-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.sceneflow</groupId>
      <artifactId>sceneflow-core</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <!-- The tools' tests play on the same headless surface. -->
            <id>fixtures</id>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <includes>
                <include>dev/sceneflow/runtime/support/**</include>
                <include>dev/sceneflow/runtime/testing/RecordingSurface*</include>
                <include>dev/sceneflow/runtime/testing/WatchedGames*</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
