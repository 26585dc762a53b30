<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sceneflow</groupId>
    <artifactId>sceneflow-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>sceneflow-build-tests</artifactId>
  <name>SceneFlow build tests</name>
  <description>Builds games with the real tools, and compiles the examples in the docs.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <!-- Failsafe pays no heed to skipTests by itself. -->
    <skipITs>${skipTests}</skipITs>
  </properties>

  <dependencies>
    <!-- The scopes of these two tell a game's class path from its processor path. -->
    <dependency>
      <groupId>dev.sceneflow</groupId>
      <artifactId>sceneflow-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.sceneflow</groupId>
      <artifactId>sceneflow-processor</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.sceneflow</groupId>
      <artifactId>sceneflow-archetype</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.sceneflow</groupId>
      <artifactId>sceneflow-runtime</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.sceneflow</groupId>
      <artifactId>sceneflow-core</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.github.siom79.japicmp</groupId>
      <artifactId>japicmp</artifactId>
      <version>0.27.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.guardsquare</groupId>
      <artifactId>proguard-base</artifactId>
      <version>7.7.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.codehaus.mojo</groupId>
      <artifactId>animal-sniffer</artifactId>
      <version>1.24</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.android.tools</groupId>
      <artifactId>r8</artifactId>
      <version>8.5.35</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
      <version>0.33.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
      <version>2.5</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jdt</groupId>
      <artifactId>ecj</artifactId>
      <version>3.46.100</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>${gdx.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>${gdx.version}</version>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.sceneflow</groupId>
      <artifactId>sceneflow-gdx</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <id>game-path</id>
            <phase>process-test-resources</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/game.path</outputFile>
            </configuration>
          </execution>
          <execution>
            <id>processor-path</id>
            <phase>process-test-resources</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>compile</includeScope>
              <excludeGroupIds>org.lwjgl,org.joml</excludeGroupIds>
              <excludeArtifactIds>sceneflow-core,sceneflow-devtools,sceneflow-testing,sceneflow-runtime</excludeArtifactIds>
              <outputFile>${project.build.directory}/processor.path</outputFile>
            </configuration>
          </execution>
          <execution>
            <id>android-signature</id>
            <phase>process-test-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>com.toasttab.android</groupId>
                  <artifactId>gummy-bears-api-26</artifactId>
                  <version>0.12.0</version>
                  <type>signature</type>
                  <destFileName>android.signature</destFileName>
                </artifactItem>
              </artifactItems>
              <outputDirectory>${project.build.directory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Douter.offline=${session.offline}</argLine>
          <!-- R8 spends much of its time on its own assertions. -->
          <enableAssertions>false</enableAssertions>
          <systemPropertyVariables>
            <sceneflow.version>${project.version}</sceneflow.version>
            <outer.maven>${maven.home}</outer.maven>
            <outer.repository>${settings.localRepository}</outer.repository>
            <outer.settings>${session.request.userSettingsFile.path}</outer.settings>
            <outer.globalSettings>${session.request.globalSettingsFile.path}</outer.globalSettings>
          </systemPropertyVariables>
          <properties>
            <configurationParameters>
              junit.jupiter.execution.parallel.enabled = true
              junit.jupiter.execution.parallel.mode.default = concurrent
              junit.jupiter.execution.parallel.config.strategy = fixed
              junit.jupiter.execution.parallel.config.fixed.parallelism = 2
              junit.jupiter.execution.parallel.config.fixed.max-pool-size = 2
              junit.jupiter.tempdir.cleanup.mode.default = on_success
            </configurationParameters>
          </properties>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
