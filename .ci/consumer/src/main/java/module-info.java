module consumer {
    requires org.gnn4j;
}
