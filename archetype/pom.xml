<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sceneflow</groupId>
    <artifactId>sceneflow-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>sceneflow-archetype</artifactId>
  <name>SceneFlow archetype</name>
  <description>Starts a game with two scenes, a test of its flow and a CI workflow.</description>

  <build>
    <!-- An archetype is a jar of templates with a descriptor, so it needs no plugin of its own. -->
    <resources>
      <resource>
        <directory>src/main/resources</directory>
        <filtering>true</filtering>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <configuration>
          <!-- This build fills in @@name@@, and leaves ${name} to the archetype. -->
          <useDefaultDelimiters>false</useDefaultDelimiters>
          <delimiters>
            <delimiter>@@*@@</delimiter>
          </delimiters>
          <addDefaultExcludes>false</addDefaultExcludes>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <addDefaultExcludes>false</addDefaultExcludes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
