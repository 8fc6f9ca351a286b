module released {
    requires java.sql;
    requires org.gnn4j;

    // The library reads the settings of SkipNet.
    exports released;
}
