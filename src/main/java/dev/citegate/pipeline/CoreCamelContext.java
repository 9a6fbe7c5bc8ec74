package dev.citegate.pipeline;

import java.io.IOException;
import java.util.Collection;
import org.apache.camel.TypeConverter;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.camel.impl.converter.DefaultTypeConverter;
import org.apache.camel.support.PluginHelper;

/** A context without the HTTP server's type converters, for which Camel would load part of Vert.x in every run. */
final class CoreCamelContext extends DefaultCamelContext {
    @Override
    protected TypeConverter createTypeConverter() {
        return new DefaultTypeConverter(
                this, PluginHelper.getPackageScanClassResolver(this), getInjector(), false, false) {
            @Override
            protected Collection<String> findTypeConverterLoaderClasses() throws IOException {
                return super.findTypeConverterLoaderClasses().stream()
                        .filter(loader -> !loader.contains(".vertx.") && !loader.contains(".attachment."))
                        .toList();
            }
        };
    }
}
