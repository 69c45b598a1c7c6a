@import java.util.List
@import org.ledgerdemain.projections.casters.Tag
@param List<Tag> tags
@for(var tag : tags)
    <span class="${tag.warns() ? "tag red" : "tag"}">${tag.word()}</span>
@endfor
