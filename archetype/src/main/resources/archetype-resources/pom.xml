<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>${groupId}</groupId>
  <artifactId>${artifactId}</artifactId>
  <version>${version}</version>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>17</maven.compiler.release>
    <sceneflow.version>@@project.version@@</sceneflow.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.sceneflow</groupId>
      <artifactId>sceneflow-runtime</artifactId>
      <version>${sceneflow.version}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>5.14.5</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.5.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <annotationProcessorPaths>
            <path>
              <groupId>dev.sceneflow</groupId>
              <artifactId>sceneflow-processor</artifactId>
              <version>${sceneflow.version}</version>
            </path>
          </annotationProcessorPaths>
          <compilerArgs>
            <arg>-Asceneflow.reports=${project.build.directory}/sceneflow</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.5.1</version>
      </plugin>
      <!-- One jar that runs on Linux, Windows and macOS. -->
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/${project.artifactId}.jar</outputFile>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/INDEX.LIST</exclude>
                  </excludes>
                </filter>
                <!-- On JDK 25 these would generate LWJGL's bindings anew at every start. -->
                <filter>
                  <artifact>org.lwjgl:lwjgl</artifact>
                  <excludes>
                    <exclude>META-INF/versions/25/org/lwjgl/system/JNI*</exclude>
                    <exclude>META-INF/versions/25/org/lwjgl/system/Upcalls*</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>${package}.Main</mainClass>
                  <!-- Without these two, JDK 25 warns of LWJGL's use of Unsafe and of native code. -->
                  <manifestEntries>
                    <Multi-Release>true</Multi-Release>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Takes SceneFlow from the Maven repository that this environment variable names. -->
    <profile>
      <id>sceneflow-repository</id>
      <activation>
        <property>
          <name>env.SCENEFLOW_REPOSITORY</name>
        </property>
      </activation>
      <repositories>
        <repository>
          <id>sceneflow</id>
          <url>${env.SCENEFLOW_REPOSITORY}</url>
        </repository>
      </repositories>
    </profile>
    <!-- With -Dflow.baseline=FILE, flow.md lists the changes since that flow.json. -->
    <profile>
      <id>flow-baseline</id>
      <activation>
        <property>
          <name>flow.baseline</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-Asceneflow.baseline=${flow.baseline}</arg>
              </compilerArgs>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
