<?xml version="1.0"?>
<net name="Model0" version="11">
	<layers>
		<layer id="0" name="rgb" type="Parameter" version="opset1">
			<data shape="1,448,448,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="rgb">
					<dim>1</dim>
					<dim>448</dim>
					<dim>448</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="encoder.transformer.cls_token" type="Parameter" version="opset1">
			<data shape="1,1,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="2,285">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="encoder.transformer.reg_token" type="Parameter" version="opset1">
			<data shape="1,4,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="288,3">
					<dim>1</dim>
					<dim>4</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="encoder.transformer.pos_embed" type="Parameter" version="opset1">
			<data shape="1,1024,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="pos_embed">
					<dim>1</dim>
					<dim>1024</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="encoder.transformer.patch_embed.proj.weight" type="Parameter" version="opset1">
			<data shape="768,3,14,14" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.13">
					<dim>768</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="encoder.transformer.patch_embed.proj.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.7">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="encoder.transformer.blocks.0.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.15">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="encoder.transformer.blocks.0.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.9">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="encoder.transformer.blocks.0.attn.qkv.weight" type="Parameter" version="opset1">
			<data shape="2304,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="9">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="encoder.transformer.blocks.0.attn.qkv.bias" type="Parameter" version="opset1">
			<data shape="2304" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="10">
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="encoder.transformer.blocks.0.attn.proj.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="11">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="encoder.transformer.blocks.0.attn.proj.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="12">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="encoder.transformer.blocks.0.ls1.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="13">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="encoder.transformer.blocks.0.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.17">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="encoder.transformer.blocks.0.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.11">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="encoder.transformer.blocks.0.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="16">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="encoder.transformer.blocks.0.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="17">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="encoder.transformer.blocks.0.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="18">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="encoder.transformer.blocks.0.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="19">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="encoder.transformer.blocks.0.ls2.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="20">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="encoder.transformer.blocks.1.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.19">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="encoder.transformer.blocks.1.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.13">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="encoder.transformer.blocks.1.attn.qkv.weight" type="Parameter" version="opset1">
			<data shape="2304,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="23">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="encoder.transformer.blocks.1.attn.qkv.bias" type="Parameter" version="opset1">
			<data shape="2304" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="24">
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="encoder.transformer.blocks.1.attn.proj.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="25">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="encoder.transformer.blocks.1.attn.proj.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="26">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="encoder.transformer.blocks.1.ls1.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="27">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="encoder.transformer.blocks.1.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.21">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="encoder.transformer.blocks.1.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.15">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="encoder.transformer.blocks.1.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="30">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="encoder.transformer.blocks.1.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="31">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="encoder.transformer.blocks.1.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="encoder.transformer.blocks.1.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="33">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="encoder.transformer.blocks.1.ls2.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="34">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="encoder.transformer.blocks.2.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.23">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="encoder.transformer.blocks.2.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.17">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="encoder.transformer.blocks.2.attn.qkv.weight" type="Parameter" version="opset1">
			<data shape="2304,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="37">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="encoder.transformer.blocks.2.attn.qkv.bias" type="Parameter" version="opset1">
			<data shape="2304" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="38">
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="encoder.transformer.blocks.2.attn.proj.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="39">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="encoder.transformer.blocks.2.attn.proj.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="40">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="encoder.transformer.blocks.2.ls1.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="41">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="encoder.transformer.blocks.2.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.25">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="encoder.transformer.blocks.2.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.19">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="encoder.transformer.blocks.2.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="44">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="encoder.transformer.blocks.2.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="45">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="encoder.transformer.blocks.2.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="46">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="encoder.transformer.blocks.2.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="47">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="encoder.transformer.blocks.2.ls2.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="48">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="encoder.transformer.blocks.3.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.29">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="encoder.transformer.blocks.3.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.23">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="encoder.transformer.blocks.3.attn.qkv.weight" type="Parameter" version="opset1">
			<data shape="2304,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="51">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="encoder.transformer.blocks.3.attn.qkv.bias" type="Parameter" version="opset1">
			<data shape="2304" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="52">
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="encoder.transformer.blocks.3.attn.proj.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="53">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="encoder.transformer.blocks.3.attn.proj.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="54">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="encoder.transformer.blocks.3.ls1.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="55">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="encoder.transformer.blocks.3.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.31">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="encoder.transformer.blocks.3.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.25">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="encoder.transformer.blocks.3.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="58">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="encoder.transformer.blocks.3.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="59">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="encoder.transformer.blocks.3.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="60">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="encoder.transformer.blocks.3.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="61">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="encoder.transformer.blocks.3.ls2.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="62">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="encoder.transformer.blocks.4.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.33">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="encoder.transformer.blocks.4.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.27">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="encoder.transformer.blocks.4.attn.qkv.weight" type="Parameter" version="opset1">
			<data shape="2304,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="65">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="encoder.transformer.blocks.4.attn.qkv.bias" type="Parameter" version="opset1">
			<data shape="2304" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="66">
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="encoder.transformer.blocks.4.attn.proj.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="67">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="encoder.transformer.blocks.4.attn.proj.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="68">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="encoder.transformer.blocks.4.ls1.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="69">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="encoder.transformer.blocks.4.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.35">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="encoder.transformer.blocks.4.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.29">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="encoder.transformer.blocks.4.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="72">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="encoder.transformer.blocks.4.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="73">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="encoder.transformer.blocks.4.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="74">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="encoder.transformer.blocks.4.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="75">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="encoder.transformer.blocks.4.ls2.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="76">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="encoder.transformer.blocks.5.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.37">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="encoder.transformer.blocks.5.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.31">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="encoder.transformer.blocks.5.attn.qkv.weight" type="Parameter" version="opset1">
			<data shape="2304,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="79">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="encoder.transformer.blocks.5.attn.qkv.bias" type="Parameter" version="opset1">
			<data shape="2304" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="80">
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="encoder.transformer.blocks.5.attn.proj.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="81">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="encoder.transformer.blocks.5.attn.proj.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="82">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="encoder.transformer.blocks.5.ls1.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="83">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="encoder.transformer.blocks.5.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.39">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="encoder.transformer.blocks.5.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.33">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="encoder.transformer.blocks.5.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="86">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="encoder.transformer.blocks.5.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="87">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="encoder.transformer.blocks.5.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="88">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="encoder.transformer.blocks.5.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="89">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="encoder.transformer.blocks.5.ls2.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="90">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="encoder.transformer.blocks.6.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.41">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="encoder.transformer.blocks.6.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.35">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="encoder.transformer.blocks.6.attn.qkv.weight" type="Parameter" version="opset1">
			<data shape="2304,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="93">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="encoder.transformer.blocks.6.attn.qkv.bias" type="Parameter" version="opset1">
			<data shape="2304" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="94">
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="encoder.transformer.blocks.6.attn.proj.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="95">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="encoder.transformer.blocks.6.attn.proj.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="96">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="encoder.transformer.blocks.6.ls1.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="97">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="encoder.transformer.blocks.6.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.43">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="encoder.transformer.blocks.6.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.37">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="encoder.transformer.blocks.6.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="100">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="encoder.transformer.blocks.6.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="101">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="encoder.transformer.blocks.6.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="102">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="encoder.transformer.blocks.6.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="103">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="encoder.transformer.blocks.6.ls2.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="104">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="encoder.transformer.blocks.7.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.45">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="encoder.transformer.blocks.7.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.39">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="encoder.transformer.blocks.7.attn.qkv.weight" type="Parameter" version="opset1">
			<data shape="2304,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="107">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="encoder.transformer.blocks.7.attn.qkv.bias" type="Parameter" version="opset1">
			<data shape="2304" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="108">
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="encoder.transformer.blocks.7.attn.proj.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="109">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="encoder.transformer.blocks.7.attn.proj.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="110">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="encoder.transformer.blocks.7.ls1.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="111">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="encoder.transformer.blocks.7.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.47">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="encoder.transformer.blocks.7.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.41">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="encoder.transformer.blocks.7.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="114">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="encoder.transformer.blocks.7.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="115">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="encoder.transformer.blocks.7.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="116">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="encoder.transformer.blocks.7.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="117">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="encoder.transformer.blocks.7.ls2.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="118">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="encoder.transformer.blocks.8.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.49">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="encoder.transformer.blocks.8.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.43">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="encoder.transformer.blocks.8.attn.qkv.weight" type="Parameter" version="opset1">
			<data shape="2304,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="121">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="encoder.transformer.blocks.8.attn.qkv.bias" type="Parameter" version="opset1">
			<data shape="2304" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="122">
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="encoder.transformer.blocks.8.attn.proj.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="123">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="encoder.transformer.blocks.8.attn.proj.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="124">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="encoder.transformer.blocks.8.ls1.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="125">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="encoder.transformer.blocks.8.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.51">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="encoder.transformer.blocks.8.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.45">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="encoder.transformer.blocks.8.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="128">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="encoder.transformer.blocks.8.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="129">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="encoder.transformer.blocks.8.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="130">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="encoder.transformer.blocks.8.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="131">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="encoder.transformer.blocks.8.ls2.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="132">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="encoder.transformer.blocks.9.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.53">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="encoder.transformer.blocks.9.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.47">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="encoder.transformer.blocks.9.attn.qkv.weight" type="Parameter" version="opset1">
			<data shape="2304,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="135">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="encoder.transformer.blocks.9.attn.qkv.bias" type="Parameter" version="opset1">
			<data shape="2304" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="136">
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="encoder.transformer.blocks.9.attn.proj.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="137">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="encoder.transformer.blocks.9.attn.proj.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="138">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="encoder.transformer.blocks.9.ls1.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="139">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="encoder.transformer.blocks.9.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.55">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="encoder.transformer.blocks.9.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.49">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="encoder.transformer.blocks.9.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="142">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="encoder.transformer.blocks.9.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="143">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="encoder.transformer.blocks.9.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="144">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="encoder.transformer.blocks.9.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="145">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="encoder.transformer.blocks.9.ls2.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="146">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="encoder.transformer.blocks.10.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.57">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="encoder.transformer.blocks.10.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.51">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="encoder.transformer.blocks.10.attn.qkv.weight" type="Parameter" version="opset1">
			<data shape="2304,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="149">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="encoder.transformer.blocks.10.attn.qkv.bias" type="Parameter" version="opset1">
			<data shape="2304" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="150">
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="encoder.transformer.blocks.10.attn.proj.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="151">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="encoder.transformer.blocks.10.attn.proj.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="152">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="encoder.transformer.blocks.10.ls1.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="153">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="encoder.transformer.blocks.10.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.59">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="encoder.transformer.blocks.10.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.53">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="encoder.transformer.blocks.10.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="156">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="encoder.transformer.blocks.10.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="157">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="encoder.transformer.blocks.10.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="158">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="encoder.transformer.blocks.10.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="159">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="encoder.transformer.blocks.10.ls2.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="160">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="encoder.transformer.blocks.11.norm1.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.61">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="encoder.transformer.blocks.11.norm1.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.55">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="encoder.transformer.blocks.11.attn.qkv.weight" type="Parameter" version="opset1">
			<data shape="2304,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="163">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="encoder.transformer.blocks.11.attn.qkv.bias" type="Parameter" version="opset1">
			<data shape="2304" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="164">
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="encoder.transformer.blocks.11.attn.proj.weight" type="Parameter" version="opset1">
			<data shape="768,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="165">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="encoder.transformer.blocks.11.attn.proj.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="166">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="encoder.transformer.blocks.11.ls1.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="167">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="encoder.transformer.blocks.11.norm2.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.63">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="encoder.transformer.blocks.11.norm2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.57">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="encoder.transformer.blocks.11.mlp.fc1.weight" type="Parameter" version="opset1">
			<data shape="3072,768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="170">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="encoder.transformer.blocks.11.mlp.fc1.bias" type="Parameter" version="opset1">
			<data shape="3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="171">
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="encoder.transformer.blocks.11.mlp.fc2.weight" type="Parameter" version="opset1">
			<data shape="768,3072" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="172">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="encoder.transformer.blocks.11.mlp.fc2.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="173">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="encoder.transformer.blocks.11.ls2.gamma" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="174">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="encoder.transformer.norm.weight" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.27">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="encoder.transformer.norm.bias" type="Parameter" version="opset1">
			<data shape="768" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.21">
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="encoder.details.0.0.weight" type="Parameter" version="opset1">
			<data shape="24,3,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.1">
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="encoder.details.0.1.weight" type="Parameter" version="opset1">
			<data shape="24" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.3">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="encoder.details.0.1.bias" type="Parameter" version="opset1">
			<data shape="24" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.1">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="encoder.details.0.1.running_mean" type="Parameter" version="opset1">
			<data shape="24" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.1">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="encoder.details.0.1.running_var" type="Parameter" version="opset1">
			<data shape="24" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.1">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="encoder.details.1.0.weight" type="Parameter" version="opset1">
			<data shape="48,24,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.5">
					<dim>48</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="encoder.details.1.1.weight" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.7">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="encoder.details.1.1.bias" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.3">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="encoder.details.1.1.running_mean" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.3">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="encoder.details.1.1.running_var" type="Parameter" version="opset1">
			<data shape="48" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.3">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="encoder.details.2.0.weight" type="Parameter" version="opset1">
			<data shape="96,48,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.9">
					<dim>96</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="encoder.details.2.1.weight" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.11">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="encoder.details.2.1.bias" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.5">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="encoder.details.2.1.running_mean" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.5">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="encoder.details.2.1.running_var" type="Parameter" version="opset1">
			<data shape="96" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.5">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="neck.weight" type="Parameter" version="opset1">
			<data shape="128,3072,1,1" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.65">
					<dim>128</dim>
					<dim>3072</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="neck.bias" type="Parameter" version="opset1">
			<data shape="128" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.59">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="blocks.0.conv1.0.weight" type="Parameter" version="opset1">
			<data shape="80,224,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.67">
					<dim>80</dim>
					<dim>224</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="blocks.0.conv1.1.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.69">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="blocks.0.conv1.1.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.61">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="blocks.0.conv1.1.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.7">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="blocks.0.conv1.1.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.7">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="blocks.0.conv2.0.weight" type="Parameter" version="opset1">
			<data shape="80,80,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.71">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="blocks.0.conv2.1.weight" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.73">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="blocks.0.conv2.1.bias" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.63">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="blocks.0.conv2.1.running_mean" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.9">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="blocks.0.conv2.1.running_var" type="Parameter" version="opset1">
			<data shape="80" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.9">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="blocks.1.conv1.0.weight" type="Parameter" version="opset1">
			<data shape="32,128,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.75">
					<dim>32</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="blocks.1.conv1.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.77">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="blocks.1.conv1.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.65">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="blocks.1.conv1.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean.11">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="blocks.1.conv1.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var.11">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="blocks.1.conv2.0.weight" type="Parameter" version="opset1">
			<data shape="32,32,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.79">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="blocks.1.conv2.1.weight" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight.81">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="blocks.1.conv2.1.bias" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias.67">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="blocks.1.conv2.1.running_mean" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="blocks.1.conv2.1.running_var" type="Parameter" version="opset1">
			<data shape="32" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="head.weight" type="Parameter" version="opset1">
			<data shape="13,32,3,3" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="weight">
					<dim>13</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="head.bias" type="Parameter" version="opset1">
			<data shape="13" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="bias">
					<dim>13</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Convert_5124" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>448</dim>
					<dim>448</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>448</dim>
					<dim>448</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="Constant_256" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="0" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="__module._network/aten::to/Convert" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>448</dim>
					<dim>448</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="245">
					<dim>1</dim>
					<dim>3</dim>
					<dim>448</dim>
					<dim>448</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Constant_13135" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="32" size="12" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="__module._network/aten::sub/Subtract" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>448</dim>
					<dim>448</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="246">
					<dim>1</dim>
					<dim>3</dim>
					<dim>448</dim>
					<dim>448</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Constant_13136" type="Const" version="opset1">
			<data element_type="f32" shape="1, 3, 1, 1" offset="44" size="12" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="__module._network/aten::div/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>448</dim>
					<dim>448</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="247,input.1">
					<dim>1</dim>
					<dim>3</dim>
					<dim>448</dim>
					<dim>448</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="__module._network.encoder/aten::upsample_bilinear2d/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="56" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Constant_414" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="64" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="__module._network.encoder/aten::upsample_bilinear2d/Interpolate" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="pytorch_half_pixel" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>448</dim>
					<dim>448</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="270,x.1">
					<dim>1</dim>
					<dim>3</dim>
					<dim>448</dim>
					<dim>448</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="__module._network.encoder.transformer.patch_embed.proj/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="14, 14" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>448</dim>
					<dim>448</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3</dim>
					<dim>14</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="__module._network.encoder.transformer.patch_embed.proj/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="__module._network.encoder.transformer.patch_embed.proj/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="__module._network.encoder.transformer.patch_embed.proj/aten::_convolution/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="76" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="__module._network.encoder.transformer.patch_embed.proj/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="__module._network.encoder.transformer.patch_embed.proj/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="__module._network.encoder.transformer.patch_embed.proj/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="280,x.3">
					<dim>1</dim>
					<dim>768</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Constant_13269" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="88" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="__module._network.encoder.transformer.patch_embed/aten::flatten/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="281">
					<dim>1</dim>
					<dim>768</dim>
					<dim>1024</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="__module._network.encoder.transformer.patch_embed/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="112" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="__module._network.encoder.transformer.patch_embed/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>1024</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="282,x.5">
					<dim>1</dim>
					<dim>1024</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="__module._network.encoder/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1024</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1024</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="289,x.7">
					<dim>1</dim>
					<dim>1024</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="__module._network.encoder/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>768</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1024</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="291,input.19">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="__module._network.encoder.transformer.blocks.0.norm1/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="__module._network.encoder.transformer.blocks.0.norm1/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="__module._network.encoder.transformer.blocks.0.norm1/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="__module._network.encoder.transformer.blocks.0.norm1/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="294,x.9">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="__module._network.encoder.transformer.blocks.0.attn.qkv/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="__module._network.encoder.transformer.blocks.0.attn.qkv/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="297">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Constant_619" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="128" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="__module._network.encoder.transformer.blocks.0.attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="299">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Constant_634" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="168" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="__module._network.encoder.transformer.blocks.0.attn/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="301,qkv.1">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="240" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" names="240" />
			</output>
		</layer>
		<layer id="249" name="__module._network.encoder.transformer.blocks.0.attn/prim::ListUnpack/Split" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="__module._network.encoder.transformer.blocks.0.attn/prim::ListUnpack/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="303,q.1">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="__module._network.encoder.transformer.blocks.0.attn/prim::ListUnpack/Squeeze_0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="304,k.1">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="__module._network.encoder.transformer.blocks.0.attn/prim::ListUnpack/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="305,v.1">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="__module._network.encoder.transformer.blocks.0.attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="306,x.11">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="__module._network.encoder.transformer.blocks.0.attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="216" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="__module._network.encoder.transformer.blocks.0.attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="307">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="Constant_690" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="232" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="__module._network.encoder.transformer.blocks.0.attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="309,tokens.1">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="__module._network.encoder.transformer.blocks.0.attn.proj/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="__module._network.encoder.transformer.blocks.0.attn.proj/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="310,input.23">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="__module._network.encoder.transformer.blocks.0.ls1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="312">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="__module._network.encoder.transformer.blocks.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="313,input.25">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="__module._network.encoder.transformer.blocks.0.norm2/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="__module._network.encoder.transformer.blocks.0.norm2/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="__module._network.encoder.transformer.blocks.0.norm2/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="__module._network.encoder.transformer.blocks.0.norm2/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="315,tokens.3">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="__module._network.encoder.transformer.blocks.0.mlp.fc1/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="__module._network.encoder.transformer.blocks.0.mlp.fc1/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="316,input.27">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="__module._network.encoder.transformer.blocks.0.mlp.act/aten::gelu/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="317,input.29">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="__module._network.encoder.transformer.blocks.0.mlp.fc2/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="__module._network.encoder.transformer.blocks.0.mlp.fc2/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="319,input.31">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="__module._network.encoder.transformer.blocks.0.ls2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="321">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="__module._network.encoder.transformer.blocks.0/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="322,input.33">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="__module._network.encoder.transformer.blocks.1.norm1/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="__module._network.encoder.transformer.blocks.1.norm1/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="__module._network.encoder.transformer.blocks.1.norm1/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="__module._network.encoder.transformer.blocks.1.norm1/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="324,x.17">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="__module._network.encoder.transformer.blocks.1.attn.qkv/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="__module._network.encoder.transformer.blocks.1.attn.qkv/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="327">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="Constant_776" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="128" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="__module._network.encoder.transformer.blocks.1.attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="329">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="Constant_791" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="168" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="__module._network.encoder.transformer.blocks.1.attn/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="331,qkv.3">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="__module._network.encoder.transformer.blocks.1.attn/prim::ListUnpack/Split" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="__module._network.encoder.transformer.blocks.1.attn/prim::ListUnpack/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="333,q.3">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="__module._network.encoder.transformer.blocks.1.attn/prim::ListUnpack/Squeeze_0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="334,k.3">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="__module._network.encoder.transformer.blocks.1.attn/prim::ListUnpack/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="335,v.3">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="__module._network.encoder.transformer.blocks.1.attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="336,x.19">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="__module._network.encoder.transformer.blocks.1.attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="216" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="__module._network.encoder.transformer.blocks.1.attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="337">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="Constant_847" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="232" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="__module._network.encoder.transformer.blocks.1.attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="339,tokens.7">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="__module._network.encoder.transformer.blocks.1.attn.proj/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="__module._network.encoder.transformer.blocks.1.attn.proj/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="340,input.35">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="__module._network.encoder.transformer.blocks.1.ls1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="342">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="__module._network.encoder.transformer.blocks.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="343,input.37">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="__module._network.encoder.transformer.blocks.1.norm2/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="__module._network.encoder.transformer.blocks.1.norm2/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="__module._network.encoder.transformer.blocks.1.norm2/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="__module._network.encoder.transformer.blocks.1.norm2/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="345,tokens.9">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="__module._network.encoder.transformer.blocks.1.mlp.fc1/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="__module._network.encoder.transformer.blocks.1.mlp.fc1/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="346,input.39">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="__module._network.encoder.transformer.blocks.1.mlp.act/aten::gelu/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="347,input.41">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="__module._network.encoder.transformer.blocks.1.mlp.fc2/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="__module._network.encoder.transformer.blocks.1.mlp.fc2/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="349,input.43">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="__module._network.encoder.transformer.blocks.1.ls2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="351">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="__module._network.encoder.transformer.blocks.1/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="352,input.45">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="__module._network.encoder.transformer.blocks.2.norm1/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="__module._network.encoder.transformer.blocks.2.norm1/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="__module._network.encoder.transformer.blocks.2.norm1/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="__module._network.encoder.transformer.blocks.2.norm1/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="354,x.25">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="__module._network.encoder.transformer.blocks.2.attn.qkv/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="__module._network.encoder.transformer.blocks.2.attn.qkv/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="357">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Constant_933" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="128" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="__module._network.encoder.transformer.blocks.2.attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="359">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Constant_948" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="168" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="__module._network.encoder.transformer.blocks.2.attn/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="361,qkv.5">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="__module._network.encoder.transformer.blocks.2.attn/prim::ListUnpack/Split" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="__module._network.encoder.transformer.blocks.2.attn/prim::ListUnpack/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="363,q.5">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="__module._network.encoder.transformer.blocks.2.attn/prim::ListUnpack/Squeeze_0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="364,k.5">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="__module._network.encoder.transformer.blocks.2.attn/prim::ListUnpack/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="365,v.5">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="__module._network.encoder.transformer.blocks.2.attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="366,x.27">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="__module._network.encoder.transformer.blocks.2.attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="216" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="__module._network.encoder.transformer.blocks.2.attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="367">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="Constant_1004" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="232" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="__module._network.encoder.transformer.blocks.2.attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="369,tokens.13">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="__module._network.encoder.transformer.blocks.2.attn.proj/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="__module._network.encoder.transformer.blocks.2.attn.proj/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="370,input.47">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="__module._network.encoder.transformer.blocks.2.ls1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="372">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="__module._network.encoder.transformer.blocks.2/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="373,input.49">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="__module._network.encoder.transformer.blocks.2.norm2/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="__module._network.encoder.transformer.blocks.2.norm2/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="__module._network.encoder.transformer.blocks.2.norm2/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="__module._network.encoder.transformer.blocks.2.norm2/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="375,tokens.15">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="__module._network.encoder.transformer.blocks.2.mlp.fc1/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="__module._network.encoder.transformer.blocks.2.mlp.fc1/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="376,input.51">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="__module._network.encoder.transformer.blocks.2.mlp.act/aten::gelu/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="377,input.53">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="__module._network.encoder.transformer.blocks.2.mlp.fc2/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="__module._network.encoder.transformer.blocks.2.mlp.fc2/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="379,input.55">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="__module._network.encoder.transformer.blocks.2.ls2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="381">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="__module._network.encoder.transformer.blocks.2/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="382,input.57">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="__module._network.encoder.transformer.norm/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="__module._network.encoder.transformer.norm/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="__module._network.encoder.transformer.norm/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="__module._network.encoder.transformer.norm/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="384,661,y.1">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="Constant_2550" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="256" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="Constant_2552" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="264" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="Constant_2554" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="272" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Constant_2548" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="272" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="__module._network.encoder/aten::slice/Slice_1" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="662,y.9">
					<dim>1</dim>
					<dim>1024</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="Constant_2729" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="280" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="__module._network.encoder/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1024</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="680">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="Constant_2742" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="0" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="__module._network.encoder/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="682">
					<dim>1</dim>
					<dim>768</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="__module._network.encoder.transformer.blocks.3.norm1/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="__module._network.encoder.transformer.blocks.3.norm1/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="386,x.33">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="__module._network.encoder.transformer.blocks.3.attn.qkv/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="__module._network.encoder.transformer.blocks.3.attn.qkv/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="389">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Constant_1108" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="128" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="__module._network.encoder.transformer.blocks.3.attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="391">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="Constant_1123" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="168" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="__module._network.encoder.transformer.blocks.3.attn/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="393,qkv.7">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="__module._network.encoder.transformer.blocks.3.attn/prim::ListUnpack/Split" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="__module._network.encoder.transformer.blocks.3.attn/prim::ListUnpack/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="395,q.7">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="__module._network.encoder.transformer.blocks.3.attn/prim::ListUnpack/Squeeze_0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="396,k.7">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="__module._network.encoder.transformer.blocks.3.attn/prim::ListUnpack/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="397,v.7">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="__module._network.encoder.transformer.blocks.3.attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="398,x.35">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="__module._network.encoder.transformer.blocks.3.attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="216" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="__module._network.encoder.transformer.blocks.3.attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="399">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Constant_1179" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="232" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="__module._network.encoder.transformer.blocks.3.attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="401,tokens.19">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="__module._network.encoder.transformer.blocks.3.attn.proj/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="__module._network.encoder.transformer.blocks.3.attn.proj/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="402,input.59">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="__module._network.encoder.transformer.blocks.3.ls1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="404">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="__module._network.encoder.transformer.blocks.3/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="405,input.61">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="__module._network.encoder.transformer.blocks.3.norm2/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="__module._network.encoder.transformer.blocks.3.norm2/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="__module._network.encoder.transformer.blocks.3.norm2/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="__module._network.encoder.transformer.blocks.3.norm2/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="407,tokens.21">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="__module._network.encoder.transformer.blocks.3.mlp.fc1/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="__module._network.encoder.transformer.blocks.3.mlp.fc1/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="408,input.63">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="__module._network.encoder.transformer.blocks.3.mlp.act/aten::gelu/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="409,input.65">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="__module._network.encoder.transformer.blocks.3.mlp.fc2/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="__module._network.encoder.transformer.blocks.3.mlp.fc2/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="411,input.67">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="__module._network.encoder.transformer.blocks.3.ls2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="413">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="__module._network.encoder.transformer.blocks.3/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="414,input.69">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="__module._network.encoder.transformer.blocks.4.norm1/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="__module._network.encoder.transformer.blocks.4.norm1/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="__module._network.encoder.transformer.blocks.4.norm1/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="__module._network.encoder.transformer.blocks.4.norm1/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="416,x.41">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="__module._network.encoder.transformer.blocks.4.attn.qkv/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="__module._network.encoder.transformer.blocks.4.attn.qkv/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="419">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="Constant_1265" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="128" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="__module._network.encoder.transformer.blocks.4.attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="421">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Constant_1280" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="168" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="__module._network.encoder.transformer.blocks.4.attn/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="423,qkv.9">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="__module._network.encoder.transformer.blocks.4.attn/prim::ListUnpack/Split" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="__module._network.encoder.transformer.blocks.4.attn/prim::ListUnpack/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="425,q.9">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="__module._network.encoder.transformer.blocks.4.attn/prim::ListUnpack/Squeeze_0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="426,k.9">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="__module._network.encoder.transformer.blocks.4.attn/prim::ListUnpack/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="427,v.9">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="__module._network.encoder.transformer.blocks.4.attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="428,x.43">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="__module._network.encoder.transformer.blocks.4.attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="216" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="__module._network.encoder.transformer.blocks.4.attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="429">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="Constant_1336" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="232" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="__module._network.encoder.transformer.blocks.4.attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="431,tokens.25">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="__module._network.encoder.transformer.blocks.4.attn.proj/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="__module._network.encoder.transformer.blocks.4.attn.proj/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="432,input.71">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="__module._network.encoder.transformer.blocks.4.ls1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="434">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="__module._network.encoder.transformer.blocks.4/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="435,input.73">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="__module._network.encoder.transformer.blocks.4.norm2/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="__module._network.encoder.transformer.blocks.4.norm2/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="__module._network.encoder.transformer.blocks.4.norm2/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="__module._network.encoder.transformer.blocks.4.norm2/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="437,tokens.27">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="__module._network.encoder.transformer.blocks.4.mlp.fc1/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="__module._network.encoder.transformer.blocks.4.mlp.fc1/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="438,input.75">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="__module._network.encoder.transformer.blocks.4.mlp.act/aten::gelu/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="439,input.77">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="__module._network.encoder.transformer.blocks.4.mlp.fc2/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="__module._network.encoder.transformer.blocks.4.mlp.fc2/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="441,input.79">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="__module._network.encoder.transformer.blocks.4.ls2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="443">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="__module._network.encoder.transformer.blocks.4/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="444,input.81">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="__module._network.encoder.transformer.blocks.5.norm1/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="__module._network.encoder.transformer.blocks.5.norm1/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="__module._network.encoder.transformer.blocks.5.norm1/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="__module._network.encoder.transformer.blocks.5.norm1/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="446,x.49">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="__module._network.encoder.transformer.blocks.5.attn.qkv/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="__module._network.encoder.transformer.blocks.5.attn.qkv/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="449">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="Constant_1422" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="128" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="__module._network.encoder.transformer.blocks.5.attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="451">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Constant_1437" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="168" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="__module._network.encoder.transformer.blocks.5.attn/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="453,qkv.11">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="__module._network.encoder.transformer.blocks.5.attn/prim::ListUnpack/Split" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="__module._network.encoder.transformer.blocks.5.attn/prim::ListUnpack/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="455,q.11">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="__module._network.encoder.transformer.blocks.5.attn/prim::ListUnpack/Squeeze_0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="456,k.11">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="__module._network.encoder.transformer.blocks.5.attn/prim::ListUnpack/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="457,v.11">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="__module._network.encoder.transformer.blocks.5.attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="458,x.51">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="__module._network.encoder.transformer.blocks.5.attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="216" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="__module._network.encoder.transformer.blocks.5.attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="459">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Constant_1493" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="232" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="__module._network.encoder.transformer.blocks.5.attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="461,tokens.31">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="__module._network.encoder.transformer.blocks.5.attn.proj/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="__module._network.encoder.transformer.blocks.5.attn.proj/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="462,input.83">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="__module._network.encoder.transformer.blocks.5.ls1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="464">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="__module._network.encoder.transformer.blocks.5/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="465,input.85">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="__module._network.encoder.transformer.blocks.5.norm2/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="__module._network.encoder.transformer.blocks.5.norm2/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="__module._network.encoder.transformer.blocks.5.norm2/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="__module._network.encoder.transformer.blocks.5.norm2/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="467,tokens.33">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="__module._network.encoder.transformer.blocks.5.mlp.fc1/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="__module._network.encoder.transformer.blocks.5.mlp.fc1/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="468,input.87">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="__module._network.encoder.transformer.blocks.5.mlp.act/aten::gelu/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="469,input.89">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="__module._network.encoder.transformer.blocks.5.mlp.fc2/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="__module._network.encoder.transformer.blocks.5.mlp.fc2/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="471,input.91">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="__module._network.encoder.transformer.blocks.5.ls2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="473">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="__module._network.encoder.transformer.blocks.5/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="474,input.93">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="__module._network.encoder.transformer.norm/aten::layer_norm/Multiply_2" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="__module._network.encoder.transformer.norm/aten::layer_norm/MVN_1" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="__module._network.encoder.transformer.norm/aten::layer_norm/Multiply_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="__module._network.encoder.transformer.norm/aten::layer_norm/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="476,663,y.3">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="Constant_2570" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="256" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="Constant_2572" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="264" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="Constant_2574" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="272" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="Constant_2568" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="272" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="__module._network.encoder/aten::slice/Slice_3" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="664,y.11">
					<dim>1</dim>
					<dim>1024</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Constant_2842" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="280" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="__module._network.encoder/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1024</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="685">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Constant_2855" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="0" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="__module._network.encoder/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="687">
					<dim>1</dim>
					<dim>768</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="__module._network.encoder.transformer.blocks.6.norm1/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="__module._network.encoder.transformer.blocks.6.norm1/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="478,x.57">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="__module._network.encoder.transformer.blocks.6.attn.qkv/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="__module._network.encoder.transformer.blocks.6.attn.qkv/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="481">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="Constant_1597" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="128" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="__module._network.encoder.transformer.blocks.6.attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="483">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="Constant_1612" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="168" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="__module._network.encoder.transformer.blocks.6.attn/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="485,qkv.13">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="__module._network.encoder.transformer.blocks.6.attn/prim::ListUnpack/Split" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="__module._network.encoder.transformer.blocks.6.attn/prim::ListUnpack/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="487,q.13">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="__module._network.encoder.transformer.blocks.6.attn/prim::ListUnpack/Squeeze_0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="488,k.13">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="__module._network.encoder.transformer.blocks.6.attn/prim::ListUnpack/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="489,v.13">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="__module._network.encoder.transformer.blocks.6.attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="490,x.59">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="__module._network.encoder.transformer.blocks.6.attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="216" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="__module._network.encoder.transformer.blocks.6.attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="491">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="Constant_1668" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="232" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="__module._network.encoder.transformer.blocks.6.attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="493,tokens.37">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="__module._network.encoder.transformer.blocks.6.attn.proj/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="__module._network.encoder.transformer.blocks.6.attn.proj/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="494,input.95">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="__module._network.encoder.transformer.blocks.6.ls1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="496">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="__module._network.encoder.transformer.blocks.6/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="497,input.97">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="__module._network.encoder.transformer.blocks.6.norm2/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="__module._network.encoder.transformer.blocks.6.norm2/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="__module._network.encoder.transformer.blocks.6.norm2/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="__module._network.encoder.transformer.blocks.6.norm2/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="499,tokens.39">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="__module._network.encoder.transformer.blocks.6.mlp.fc1/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="__module._network.encoder.transformer.blocks.6.mlp.fc1/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="500,input.99">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="__module._network.encoder.transformer.blocks.6.mlp.act/aten::gelu/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="501,input.101">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="__module._network.encoder.transformer.blocks.6.mlp.fc2/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="__module._network.encoder.transformer.blocks.6.mlp.fc2/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="503,input.103">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="__module._network.encoder.transformer.blocks.6.ls2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="505">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="__module._network.encoder.transformer.blocks.6/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="506,input.105">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="__module._network.encoder.transformer.blocks.7.norm1/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="__module._network.encoder.transformer.blocks.7.norm1/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="__module._network.encoder.transformer.blocks.7.norm1/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="__module._network.encoder.transformer.blocks.7.norm1/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="508,x.65">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="__module._network.encoder.transformer.blocks.7.attn.qkv/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="__module._network.encoder.transformer.blocks.7.attn.qkv/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="511">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="Constant_1754" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="128" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="__module._network.encoder.transformer.blocks.7.attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="513">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Constant_1769" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="168" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="__module._network.encoder.transformer.blocks.7.attn/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="515,qkv.15">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="__module._network.encoder.transformer.blocks.7.attn/prim::ListUnpack/Split" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="__module._network.encoder.transformer.blocks.7.attn/prim::ListUnpack/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="517,q.15">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="__module._network.encoder.transformer.blocks.7.attn/prim::ListUnpack/Squeeze_0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="518,k.15">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="__module._network.encoder.transformer.blocks.7.attn/prim::ListUnpack/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="519,v.15">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="__module._network.encoder.transformer.blocks.7.attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="520,x.67">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="__module._network.encoder.transformer.blocks.7.attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="216" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="__module._network.encoder.transformer.blocks.7.attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="521">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="Constant_1825" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="232" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="__module._network.encoder.transformer.blocks.7.attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="523,tokens.43">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="__module._network.encoder.transformer.blocks.7.attn.proj/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="__module._network.encoder.transformer.blocks.7.attn.proj/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="524,input.107">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="__module._network.encoder.transformer.blocks.7.ls1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="526">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="__module._network.encoder.transformer.blocks.7/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="527,input.109">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="__module._network.encoder.transformer.blocks.7.norm2/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="__module._network.encoder.transformer.blocks.7.norm2/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="__module._network.encoder.transformer.blocks.7.norm2/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="__module._network.encoder.transformer.blocks.7.norm2/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="529,tokens.45">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="__module._network.encoder.transformer.blocks.7.mlp.fc1/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="__module._network.encoder.transformer.blocks.7.mlp.fc1/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="530,input.111">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="__module._network.encoder.transformer.blocks.7.mlp.act/aten::gelu/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="531,input.113">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="__module._network.encoder.transformer.blocks.7.mlp.fc2/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="__module._network.encoder.transformer.blocks.7.mlp.fc2/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="533,input.115">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="__module._network.encoder.transformer.blocks.7.ls2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="535">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="__module._network.encoder.transformer.blocks.7/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="536,input.117">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="__module._network.encoder.transformer.blocks.8.norm1/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="__module._network.encoder.transformer.blocks.8.norm1/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="__module._network.encoder.transformer.blocks.8.norm1/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="__module._network.encoder.transformer.blocks.8.norm1/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="538,x.73">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="__module._network.encoder.transformer.blocks.8.attn.qkv/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="__module._network.encoder.transformer.blocks.8.attn.qkv/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="541">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="Constant_1911" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="128" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="__module._network.encoder.transformer.blocks.8.attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="543">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="Constant_1926" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="168" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="__module._network.encoder.transformer.blocks.8.attn/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="545,qkv.17">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="__module._network.encoder.transformer.blocks.8.attn/prim::ListUnpack/Split" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="__module._network.encoder.transformer.blocks.8.attn/prim::ListUnpack/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="547,q.17">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="__module._network.encoder.transformer.blocks.8.attn/prim::ListUnpack/Squeeze_0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="548,k.17">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="__module._network.encoder.transformer.blocks.8.attn/prim::ListUnpack/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="549,v.17">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="__module._network.encoder.transformer.blocks.8.attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="550,x.75">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="__module._network.encoder.transformer.blocks.8.attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="216" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="__module._network.encoder.transformer.blocks.8.attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="551">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="Constant_1982" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="232" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="__module._network.encoder.transformer.blocks.8.attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="553,tokens.49">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="__module._network.encoder.transformer.blocks.8.attn.proj/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="__module._network.encoder.transformer.blocks.8.attn.proj/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="554,input.119">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="__module._network.encoder.transformer.blocks.8.ls1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="556">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="__module._network.encoder.transformer.blocks.8/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="557,input.121">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="__module._network.encoder.transformer.blocks.8.norm2/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="__module._network.encoder.transformer.blocks.8.norm2/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="__module._network.encoder.transformer.blocks.8.norm2/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="__module._network.encoder.transformer.blocks.8.norm2/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="559,tokens.51">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="__module._network.encoder.transformer.blocks.8.mlp.fc1/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="__module._network.encoder.transformer.blocks.8.mlp.fc1/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="560,input.123">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="__module._network.encoder.transformer.blocks.8.mlp.act/aten::gelu/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="561,input.125">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="__module._network.encoder.transformer.blocks.8.mlp.fc2/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="__module._network.encoder.transformer.blocks.8.mlp.fc2/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="563,input.127">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="__module._network.encoder.transformer.blocks.8.ls2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="565">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="__module._network.encoder.transformer.blocks.8/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="566,input.129">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="__module._network.encoder.transformer.norm/aten::layer_norm/Multiply_4" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="__module._network.encoder.transformer.norm/aten::layer_norm/MVN_2" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="__module._network.encoder.transformer.norm/aten::layer_norm/Multiply_5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="__module._network.encoder.transformer.norm/aten::layer_norm/Add_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="568,665,y.5">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="Constant_2590" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="256" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Constant_2592" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="264" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="Constant_2594" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="272" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="Constant_2588" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="272" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="__module._network.encoder/aten::slice/Slice_5" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="666,y.13">
					<dim>1</dim>
					<dim>1024</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="Constant_2955" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="280" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="__module._network.encoder/aten::reshape/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1024</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="690">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Constant_2968" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="0" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="__module._network.encoder/aten::permute/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="692">
					<dim>1</dim>
					<dim>768</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="__module._network.encoder.transformer.blocks.9.norm1/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="__module._network.encoder.transformer.blocks.9.norm1/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="570,x.81">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="__module._network.encoder.transformer.blocks.9.attn.qkv/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="__module._network.encoder.transformer.blocks.9.attn.qkv/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="573">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="Constant_2086" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="128" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="__module._network.encoder.transformer.blocks.9.attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="575">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="Constant_2101" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="168" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="__module._network.encoder.transformer.blocks.9.attn/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="577,qkv.19">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="__module._network.encoder.transformer.blocks.9.attn/prim::ListUnpack/Split" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="__module._network.encoder.transformer.blocks.9.attn/prim::ListUnpack/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="579,q.19">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="__module._network.encoder.transformer.blocks.9.attn/prim::ListUnpack/Squeeze_0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="580,k.19">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="__module._network.encoder.transformer.blocks.9.attn/prim::ListUnpack/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="581,v.19">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="__module._network.encoder.transformer.blocks.9.attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="582,x.83">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="__module._network.encoder.transformer.blocks.9.attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="216" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="__module._network.encoder.transformer.blocks.9.attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="583">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Constant_2157" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="232" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="__module._network.encoder.transformer.blocks.9.attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="585,tokens.55">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="__module._network.encoder.transformer.blocks.9.attn.proj/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="__module._network.encoder.transformer.blocks.9.attn.proj/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="586,input.131">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="__module._network.encoder.transformer.blocks.9.ls1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="588">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="__module._network.encoder.transformer.blocks.9/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="589,input.133">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="__module._network.encoder.transformer.blocks.9.norm2/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="__module._network.encoder.transformer.blocks.9.norm2/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="__module._network.encoder.transformer.blocks.9.norm2/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="__module._network.encoder.transformer.blocks.9.norm2/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="591,tokens.57">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="__module._network.encoder.transformer.blocks.9.mlp.fc1/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="__module._network.encoder.transformer.blocks.9.mlp.fc1/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="592,input.135">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="__module._network.encoder.transformer.blocks.9.mlp.act/aten::gelu/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="593,input.137">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="__module._network.encoder.transformer.blocks.9.mlp.fc2/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="__module._network.encoder.transformer.blocks.9.mlp.fc2/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="595,input.139">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="__module._network.encoder.transformer.blocks.9.ls2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="597">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="__module._network.encoder.transformer.blocks.9/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="598,input.141">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="__module._network.encoder.transformer.blocks.10.norm1/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="__module._network.encoder.transformer.blocks.10.norm1/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="__module._network.encoder.transformer.blocks.10.norm1/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="__module._network.encoder.transformer.blocks.10.norm1/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="600,x.89">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="__module._network.encoder.transformer.blocks.10.attn.qkv/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="__module._network.encoder.transformer.blocks.10.attn.qkv/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="603">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="Constant_2243" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="128" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="__module._network.encoder.transformer.blocks.10.attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="605">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Constant_2258" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="168" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="__module._network.encoder.transformer.blocks.10.attn/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="607,qkv.21">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="__module._network.encoder.transformer.blocks.10.attn/prim::ListUnpack/Split" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="__module._network.encoder.transformer.blocks.10.attn/prim::ListUnpack/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="609,q.21">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="__module._network.encoder.transformer.blocks.10.attn/prim::ListUnpack/Squeeze_0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="610,k.21">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="__module._network.encoder.transformer.blocks.10.attn/prim::ListUnpack/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="611,v.21">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="__module._network.encoder.transformer.blocks.10.attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="612,x.91">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="__module._network.encoder.transformer.blocks.10.attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="216" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="__module._network.encoder.transformer.blocks.10.attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="613">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="Constant_2314" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="232" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="__module._network.encoder.transformer.blocks.10.attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="615,tokens.61">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="__module._network.encoder.transformer.blocks.10.attn.proj/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="__module._network.encoder.transformer.blocks.10.attn.proj/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="616,input.143">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="__module._network.encoder.transformer.blocks.10.ls1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="618">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="__module._network.encoder.transformer.blocks.10/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="619,input.145">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="__module._network.encoder.transformer.blocks.10.norm2/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="__module._network.encoder.transformer.blocks.10.norm2/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="__module._network.encoder.transformer.blocks.10.norm2/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="__module._network.encoder.transformer.blocks.10.norm2/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="621,tokens.63">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="__module._network.encoder.transformer.blocks.10.mlp.fc1/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="__module._network.encoder.transformer.blocks.10.mlp.fc1/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="622,input.147">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="__module._network.encoder.transformer.blocks.10.mlp.act/aten::gelu/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="623,input.149">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="__module._network.encoder.transformer.blocks.10.mlp.fc2/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="__module._network.encoder.transformer.blocks.10.mlp.fc2/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="625,input.151">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="__module._network.encoder.transformer.blocks.10.ls2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="627">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="__module._network.encoder.transformer.blocks.10/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="628,input.153">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="__module._network.encoder.transformer.blocks.11.norm1/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="__module._network.encoder.transformer.blocks.11.norm1/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="__module._network.encoder.transformer.blocks.11.norm1/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="__module._network.encoder.transformer.blocks.11.norm1/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="630,x.97">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="__module._network.encoder.transformer.blocks.11.attn.qkv/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="__module._network.encoder.transformer.blocks.11.attn.qkv/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2304</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="633">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="Constant_2400" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="128" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="__module._network.encoder.transformer.blocks.11.attn/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>2304</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="635">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="Constant_2415" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="168" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="__module._network.encoder.transformer.blocks.11.attn/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="637,qkv.23">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="__module._network.encoder.transformer.blocks.11.attn/prim::ListUnpack/Split" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="__module._network.encoder.transformer.blocks.11.attn/prim::ListUnpack/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="639,q">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="__module._network.encoder.transformer.blocks.11.attn/prim::ListUnpack/Squeeze_0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="640,k">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="__module._network.encoder.transformer.blocks.11.attn/prim::ListUnpack/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="641,v">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="__module._network.encoder.transformer.blocks.11.attn/aten::scaled_dot_product_attention/ScaledDotProductAttention" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="642,x.99">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="__module._network.encoder.transformer.blocks.11.attn/aten::transpose/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="216" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="__module._network.encoder.transformer.blocks.11.attn/aten::transpose/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>12</dim>
					<dim>1029</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="643">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="Constant_2471" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="232" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="__module._network.encoder.transformer.blocks.11.attn/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>12</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="645,tokens.67">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="__module._network.encoder.transformer.blocks.11.attn.proj/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="__module._network.encoder.transformer.blocks.11.attn.proj/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="646,input.155">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="__module._network.encoder.transformer.blocks.11.ls1/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="648">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="__module._network.encoder.transformer.blocks.11/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="649,input.157">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="__module._network.encoder.transformer.blocks.11.norm2/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="__module._network.encoder.transformer.blocks.11.norm2/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="__module._network.encoder.transformer.blocks.11.norm2/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="__module._network.encoder.transformer.blocks.11.norm2/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="651,tokens.69">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="__module._network.encoder.transformer.blocks.11.mlp.fc1/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="__module._network.encoder.transformer.blocks.11.mlp.fc1/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="652,input.159">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="__module._network.encoder.transformer.blocks.11.mlp.act/aten::gelu/Gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="653,input.161">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="__module._network.encoder.transformer.blocks.11.mlp.fc2/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>3072</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
					<dim>3072</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="__module._network.encoder.transformer.blocks.11.mlp.fc2/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="655,input.163">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="__module._network.encoder.transformer.blocks.11.ls2/aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="657">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="__module._network.encoder.transformer.blocks.11/aten::add/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="658,input.165">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="__module._network.encoder.transformer.norm/aten::layer_norm/Multiply_6" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="124" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="__module._network.encoder.transformer.norm/aten::layer_norm/MVN_3" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="__module._network.encoder.transformer.norm/aten::layer_norm/Multiply_7" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="__module._network.encoder.transformer.norm/aten::layer_norm/Add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>768</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="660,667,y.7">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="Constant_2610" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="256" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="Constant_2612" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="264" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="Constant_2614" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="272" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="Constant_2608" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="272" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="__module._network.encoder/aten::slice/Slice_7" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1029</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="668,y">
					<dim>1</dim>
					<dim>1024</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="Constant_3068" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="280" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="__module._network.encoder/aten::reshape/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1024</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="695">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>768</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="Constant_3081" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="0" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="__module._network.encoder/aten::permute/Transpose_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>768</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="697">
					<dim>1</dim>
					<dim>768</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="__module._network.encoder/aten::cat/Concat_1" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>768</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="700,input.167">
					<dim>1</dim>
					<dim>3072</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="__module._network.neck/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3072</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>3072</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="__module._network.neck/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="__module._network.neck/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="__module._network.neck/aten::_convolution/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="76" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="__module._network.neck/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="__module._network.neck/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="__module._network.neck/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="709,input.169">
					<dim>1</dim>
					<dim>128</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="__module._network.encoder.details.0.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>448</dim>
					<dim>448</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="252,input.3">
					<dim>1</dim>
					<dim>24</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="Constant_12943" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="272" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="ShapeOf_12946" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="Broadcast_12945" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="312" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="Concat_12947" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="Reshape_12950" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="Constant_13137" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="328" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="Multiply_12952" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="Add_12953" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="Constant_13138" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="332" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="Add_12940" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="Sqrt_12941" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="Divide_12942" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>24</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>24</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="Reshape_12948" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="Multiply_12954" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="Reshape_12949" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>24</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="__module._network.encoder.details.0.1/aten::batch_norm/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="253_1">
					<dim>1</dim>
					<dim>24</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="__module._network.encoder.details.0.2/aten::relu_/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="253,input.5">
					<dim>1</dim>
					<dim>24</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="__module._network.encoder.details.1.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>24</dim>
					<dim>224</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>24</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="259,input.9">
					<dim>1</dim>
					<dim>48</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="Constant_12960" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="272" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="ShapeOf_12963" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="Broadcast_12962" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="312" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="Concat_12964" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="Reshape_12967" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="Constant_13139" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="328" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="Multiply_12969" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="Add_12970" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="Constant_13140" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="332" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="Add_12957" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="Sqrt_12958" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="Divide_12959" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="Reshape_12965" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="Multiply_12971" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="Reshape_12966" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="__module._network.encoder.details.1.1/aten::batch_norm/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="260_1">
					<dim>1</dim>
					<dim>48</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="__module._network.encoder.details.1.2/aten::relu_/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="260,input.11">
					<dim>1</dim>
					<dim>48</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="__module._network.encoder.details.2.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="266,input.15">
					<dim>1</dim>
					<dim>96</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="Constant_12977" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="272" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="ShapeOf_12980" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="Broadcast_12979" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="312" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="Concat_12981" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="Reshape_12984" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="Constant_13141" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="328" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="Multiply_12986" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="Add_12987" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="Constant_13142" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="332" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="747" name="Add_12974" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="748" name="Sqrt_12975" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="749" name="Divide_12976" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="750" name="Reshape_12982" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="Multiply_12988" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="Reshape_12983" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="__module._network.encoder.details.2.1/aten::batch_norm/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="267_1">
					<dim>1</dim>
					<dim>96</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="__module._network.encoder.details.2.2/aten::relu_/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="267,input.17">
					<dim>1</dim>
					<dim>96</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="__module._network/aten::size/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="Constant_11481" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="336" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="Constant_11482" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="758" name="Gather_11483" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="Convert_13251" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="Constant_3144" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="64" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="761" name="__module._network.blocks.0/aten::upsample_bilinear2d/Interpolate" type="Interpolate" version="opset11">
			<data mode="linear_onnx" shape_calculation_mode="sizes" coordinate_transformation_mode="pytorch_half_pixel" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="713,feature_map.1">
					<dim>1</dim>
					<dim>128</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="762" name="__module._network.blocks.0/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="715,input.171">
					<dim>1</dim>
					<dim>224</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="763" name="__module._network.blocks.0.conv1.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>224</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>224</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="720,input.173">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="764" name="Constant_12994" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="272" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="ShapeOf_12997" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="Broadcast_12996" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="312" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="Concat_12998" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="Reshape_13001" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="Constant_13143" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="328" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="Multiply_13003" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="Add_13004" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="Constant_13144" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="332" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="Add_12991" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="774" name="Sqrt_12992" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="775" name="Divide_12993" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="776" name="Reshape_12999" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="777" name="Multiply_13005" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="Reshape_13000" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="__module._network.blocks.0.conv1.1/aten::batch_norm/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="721_1">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="__module._network.blocks.0.conv1.2/aten::relu_/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="721,input.175">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="__module._network.blocks.0.conv2.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="727,input.179">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="Constant_13011" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="272" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="ShapeOf_13014" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="Broadcast_13013" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="312" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="Concat_13015" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="Reshape_13018" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="787" name="Constant_13145" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="328" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="788" name="Multiply_13020" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="789" name="Add_13021" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="790" name="Constant_13146" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="332" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="Add_13008" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="Sqrt_13009" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="Divide_13010" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="Reshape_13016" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="Multiply_13022" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="Reshape_13017" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="797" name="__module._network.blocks.0.conv2.1/aten::batch_norm/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="728_1">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="798" name="__module._network.blocks.0.conv2.2/aten::relu_/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="728,input.181">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="799" name="__module._network/aten::size/ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="800" name="Constant_11485" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="336" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="Constant_11486" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="802" name="Gather_11487" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="803" name="Convert_13262" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="804" name="Constant_3264" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="64" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="805" name="__module._network.blocks.1/aten::upsample_nearest2d/Interpolate" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="sizes" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>56</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="733,feature_map">
					<dim>1</dim>
					<dim>80</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="806" name="__module._network.blocks.1/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="735,input.185">
					<dim>1</dim>
					<dim>128</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="__module._network.blocks.1.conv1.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="740,input.187">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="Constant_13028" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="272" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="ShapeOf_13031" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="Broadcast_13030" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="312" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="Concat_13032" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="812" name="Reshape_13035" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="813" name="Constant_13147" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="328" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="814" name="Multiply_13037" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="815" name="Add_13038" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="Constant_13148" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="332" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="Add_13025" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="Sqrt_13026" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="Divide_13027" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="Reshape_13033" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="Multiply_13039" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="Reshape_13034" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="__module._network.blocks.1.conv1.1/aten::batch_norm/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="741_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="__module._network.blocks.1.conv1.2/aten::relu_/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="741,input.189">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="__module._network.blocks.1.conv2.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="747,input.193">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="826" name="Constant_13045" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="272" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="827" name="ShapeOf_13048" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="828" name="Broadcast_13047" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="312" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="829" name="Concat_13049" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="Reshape_13052" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="Constant_13149" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="328" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="Multiply_13054" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="833" name="Add_13055" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="834" name="Constant_13150" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="332" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="835" name="Add_13042" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="Sqrt_13043" type="Sqrt" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="Divide_13044" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="Reshape_13050" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="Multiply_13056" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="Reshape_13051" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="__module._network.blocks.1.conv2.1/aten::batch_norm/BatchNormInference" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="748_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="__module._network.blocks.1.conv2.2/aten::relu_/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="748,input.195">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="__module._network.head/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>13</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="__module._network.head/aten::_convolution/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="72" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="__module._network.head/aten::_convolution/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>13</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="__module._network.head/aten::_convolution/Broadcast" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="76" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="__module._network.head/aten::_convolution/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="__module._network.head/aten::_convolution/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>13</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="__module._network.head/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="850" name="Result_3424" type="Result" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>13</dim>
					<dim>112</dim>
					<dim>112</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="215" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="237" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="237" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="236" to-port="1" />
		<edge from-layer="4" from-port="0" to-layer="225" to-port="1" />
		<edge from-layer="5" from-port="0" to-layer="230" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="227" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="240" to-port="1" />
		<edge from-layer="7" from-port="0" to-layer="241" to-port="1" />
		<edge from-layer="8" from-port="0" to-layer="242" to-port="1" />
		<edge from-layer="9" from-port="0" to-layer="243" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="258" to-port="1" />
		<edge from-layer="11" from-port="0" to-layer="259" to-port="1" />
		<edge from-layer="12" from-port="0" to-layer="260" to-port="1" />
		<edge from-layer="13" from-port="0" to-layer="264" to-port="1" />
		<edge from-layer="14" from-port="0" to-layer="265" to-port="1" />
		<edge from-layer="15" from-port="0" to-layer="266" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="267" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="269" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="270" to-port="1" />
		<edge from-layer="19" from-port="0" to-layer="271" to-port="1" />
		<edge from-layer="20" from-port="0" to-layer="275" to-port="1" />
		<edge from-layer="21" from-port="0" to-layer="276" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="277" to-port="1" />
		<edge from-layer="23" from-port="0" to-layer="278" to-port="1" />
		<edge from-layer="24" from-port="0" to-layer="292" to-port="1" />
		<edge from-layer="25" from-port="0" to-layer="293" to-port="1" />
		<edge from-layer="26" from-port="0" to-layer="294" to-port="1" />
		<edge from-layer="27" from-port="0" to-layer="298" to-port="1" />
		<edge from-layer="28" from-port="0" to-layer="299" to-port="1" />
		<edge from-layer="29" from-port="0" to-layer="300" to-port="1" />
		<edge from-layer="30" from-port="0" to-layer="301" to-port="1" />
		<edge from-layer="31" from-port="0" to-layer="303" to-port="1" />
		<edge from-layer="32" from-port="0" to-layer="304" to-port="1" />
		<edge from-layer="33" from-port="0" to-layer="305" to-port="1" />
		<edge from-layer="34" from-port="0" to-layer="309" to-port="1" />
		<edge from-layer="35" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="36" from-port="0" to-layer="311" to-port="1" />
		<edge from-layer="37" from-port="0" to-layer="312" to-port="1" />
		<edge from-layer="38" from-port="0" to-layer="326" to-port="1" />
		<edge from-layer="39" from-port="0" to-layer="327" to-port="1" />
		<edge from-layer="40" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="41" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="42" from-port="0" to-layer="333" to-port="1" />
		<edge from-layer="43" from-port="0" to-layer="334" to-port="1" />
		<edge from-layer="44" from-port="0" to-layer="335" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="337" to-port="1" />
		<edge from-layer="46" from-port="0" to-layer="338" to-port="1" />
		<edge from-layer="47" from-port="0" to-layer="339" to-port="1" />
		<edge from-layer="48" from-port="0" to-layer="354" to-port="1" />
		<edge from-layer="49" from-port="0" to-layer="355" to-port="1" />
		<edge from-layer="50" from-port="0" to-layer="356" to-port="1" />
		<edge from-layer="51" from-port="0" to-layer="357" to-port="1" />
		<edge from-layer="52" from-port="0" to-layer="371" to-port="1" />
		<edge from-layer="53" from-port="0" to-layer="372" to-port="1" />
		<edge from-layer="54" from-port="0" to-layer="373" to-port="1" />
		<edge from-layer="55" from-port="0" to-layer="377" to-port="1" />
		<edge from-layer="56" from-port="0" to-layer="378" to-port="1" />
		<edge from-layer="57" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="58" from-port="0" to-layer="380" to-port="1" />
		<edge from-layer="59" from-port="0" to-layer="382" to-port="1" />
		<edge from-layer="60" from-port="0" to-layer="383" to-port="1" />
		<edge from-layer="61" from-port="0" to-layer="384" to-port="1" />
		<edge from-layer="62" from-port="0" to-layer="388" to-port="1" />
		<edge from-layer="63" from-port="0" to-layer="389" to-port="1" />
		<edge from-layer="64" from-port="0" to-layer="390" to-port="1" />
		<edge from-layer="65" from-port="0" to-layer="391" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="405" to-port="1" />
		<edge from-layer="67" from-port="0" to-layer="406" to-port="1" />
		<edge from-layer="68" from-port="0" to-layer="407" to-port="1" />
		<edge from-layer="69" from-port="0" to-layer="411" to-port="1" />
		<edge from-layer="70" from-port="0" to-layer="412" to-port="1" />
		<edge from-layer="71" from-port="0" to-layer="413" to-port="1" />
		<edge from-layer="72" from-port="0" to-layer="414" to-port="1" />
		<edge from-layer="73" from-port="0" to-layer="416" to-port="1" />
		<edge from-layer="74" from-port="0" to-layer="417" to-port="1" />
		<edge from-layer="75" from-port="0" to-layer="418" to-port="1" />
		<edge from-layer="76" from-port="0" to-layer="422" to-port="1" />
		<edge from-layer="77" from-port="0" to-layer="423" to-port="1" />
		<edge from-layer="78" from-port="0" to-layer="424" to-port="1" />
		<edge from-layer="79" from-port="0" to-layer="425" to-port="1" />
		<edge from-layer="80" from-port="0" to-layer="439" to-port="1" />
		<edge from-layer="81" from-port="0" to-layer="440" to-port="1" />
		<edge from-layer="82" from-port="0" to-layer="441" to-port="1" />
		<edge from-layer="83" from-port="0" to-layer="445" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="446" to-port="1" />
		<edge from-layer="85" from-port="0" to-layer="447" to-port="1" />
		<edge from-layer="86" from-port="0" to-layer="448" to-port="1" />
		<edge from-layer="87" from-port="0" to-layer="450" to-port="1" />
		<edge from-layer="88" from-port="0" to-layer="451" to-port="1" />
		<edge from-layer="89" from-port="0" to-layer="452" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="467" to-port="1" />
		<edge from-layer="91" from-port="0" to-layer="468" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="469" to-port="1" />
		<edge from-layer="93" from-port="0" to-layer="470" to-port="1" />
		<edge from-layer="94" from-port="0" to-layer="484" to-port="1" />
		<edge from-layer="95" from-port="0" to-layer="485" to-port="1" />
		<edge from-layer="96" from-port="0" to-layer="486" to-port="1" />
		<edge from-layer="97" from-port="0" to-layer="490" to-port="1" />
		<edge from-layer="98" from-port="0" to-layer="491" to-port="1" />
		<edge from-layer="99" from-port="0" to-layer="492" to-port="1" />
		<edge from-layer="100" from-port="0" to-layer="493" to-port="1" />
		<edge from-layer="101" from-port="0" to-layer="495" to-port="1" />
		<edge from-layer="102" from-port="0" to-layer="496" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="497" to-port="1" />
		<edge from-layer="104" from-port="0" to-layer="501" to-port="1" />
		<edge from-layer="105" from-port="0" to-layer="502" to-port="1" />
		<edge from-layer="106" from-port="0" to-layer="503" to-port="1" />
		<edge from-layer="107" from-port="0" to-layer="504" to-port="1" />
		<edge from-layer="108" from-port="0" to-layer="518" to-port="1" />
		<edge from-layer="109" from-port="0" to-layer="519" to-port="1" />
		<edge from-layer="110" from-port="0" to-layer="520" to-port="1" />
		<edge from-layer="111" from-port="0" to-layer="524" to-port="1" />
		<edge from-layer="112" from-port="0" to-layer="525" to-port="1" />
		<edge from-layer="113" from-port="0" to-layer="526" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="527" to-port="1" />
		<edge from-layer="115" from-port="0" to-layer="529" to-port="1" />
		<edge from-layer="116" from-port="0" to-layer="530" to-port="1" />
		<edge from-layer="117" from-port="0" to-layer="531" to-port="1" />
		<edge from-layer="118" from-port="0" to-layer="535" to-port="1" />
		<edge from-layer="119" from-port="0" to-layer="536" to-port="1" />
		<edge from-layer="120" from-port="0" to-layer="537" to-port="1" />
		<edge from-layer="121" from-port="0" to-layer="538" to-port="1" />
		<edge from-layer="122" from-port="0" to-layer="552" to-port="1" />
		<edge from-layer="123" from-port="0" to-layer="553" to-port="1" />
		<edge from-layer="124" from-port="0" to-layer="554" to-port="1" />
		<edge from-layer="125" from-port="0" to-layer="558" to-port="1" />
		<edge from-layer="126" from-port="0" to-layer="559" to-port="1" />
		<edge from-layer="127" from-port="0" to-layer="560" to-port="1" />
		<edge from-layer="128" from-port="0" to-layer="561" to-port="1" />
		<edge from-layer="129" from-port="0" to-layer="563" to-port="1" />
		<edge from-layer="130" from-port="0" to-layer="564" to-port="1" />
		<edge from-layer="131" from-port="0" to-layer="565" to-port="1" />
		<edge from-layer="132" from-port="0" to-layer="580" to-port="1" />
		<edge from-layer="133" from-port="0" to-layer="581" to-port="1" />
		<edge from-layer="134" from-port="0" to-layer="582" to-port="1" />
		<edge from-layer="135" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="136" from-port="0" to-layer="597" to-port="1" />
		<edge from-layer="137" from-port="0" to-layer="598" to-port="1" />
		<edge from-layer="138" from-port="0" to-layer="599" to-port="1" />
		<edge from-layer="139" from-port="0" to-layer="603" to-port="1" />
		<edge from-layer="140" from-port="0" to-layer="604" to-port="1" />
		<edge from-layer="141" from-port="0" to-layer="605" to-port="1" />
		<edge from-layer="142" from-port="0" to-layer="606" to-port="1" />
		<edge from-layer="143" from-port="0" to-layer="608" to-port="1" />
		<edge from-layer="144" from-port="0" to-layer="609" to-port="1" />
		<edge from-layer="145" from-port="0" to-layer="610" to-port="1" />
		<edge from-layer="146" from-port="0" to-layer="614" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="615" to-port="1" />
		<edge from-layer="148" from-port="0" to-layer="616" to-port="1" />
		<edge from-layer="149" from-port="0" to-layer="617" to-port="1" />
		<edge from-layer="150" from-port="0" to-layer="631" to-port="1" />
		<edge from-layer="151" from-port="0" to-layer="632" to-port="1" />
		<edge from-layer="152" from-port="0" to-layer="633" to-port="1" />
		<edge from-layer="153" from-port="0" to-layer="637" to-port="1" />
		<edge from-layer="154" from-port="0" to-layer="638" to-port="1" />
		<edge from-layer="155" from-port="0" to-layer="639" to-port="1" />
		<edge from-layer="156" from-port="0" to-layer="640" to-port="1" />
		<edge from-layer="157" from-port="0" to-layer="642" to-port="1" />
		<edge from-layer="158" from-port="0" to-layer="643" to-port="1" />
		<edge from-layer="159" from-port="0" to-layer="644" to-port="1" />
		<edge from-layer="160" from-port="0" to-layer="648" to-port="1" />
		<edge from-layer="161" from-port="0" to-layer="649" to-port="1" />
		<edge from-layer="162" from-port="0" to-layer="650" to-port="1" />
		<edge from-layer="163" from-port="0" to-layer="651" to-port="1" />
		<edge from-layer="164" from-port="0" to-layer="665" to-port="1" />
		<edge from-layer="165" from-port="0" to-layer="666" to-port="1" />
		<edge from-layer="166" from-port="0" to-layer="667" to-port="1" />
		<edge from-layer="167" from-port="0" to-layer="671" to-port="1" />
		<edge from-layer="168" from-port="0" to-layer="672" to-port="1" />
		<edge from-layer="169" from-port="0" to-layer="673" to-port="1" />
		<edge from-layer="170" from-port="0" to-layer="674" to-port="1" />
		<edge from-layer="171" from-port="0" to-layer="676" to-port="1" />
		<edge from-layer="172" from-port="0" to-layer="677" to-port="1" />
		<edge from-layer="173" from-port="0" to-layer="678" to-port="1" />
		<edge from-layer="174" from-port="0" to-layer="343" to-port="1" />
		<edge from-layer="174" from-port="0" to-layer="682" to-port="1" />
		<edge from-layer="174" from-port="0" to-layer="456" to-port="1" />
		<edge from-layer="174" from-port="0" to-layer="569" to-port="1" />
		<edge from-layer="175" from-port="0" to-layer="683" to-port="1" />
		<edge from-layer="175" from-port="0" to-layer="570" to-port="1" />
		<edge from-layer="175" from-port="0" to-layer="457" to-port="1" />
		<edge from-layer="175" from-port="0" to-layer="344" to-port="1" />
		<edge from-layer="176" from-port="0" to-layer="701" to-port="1" />
		<edge from-layer="177" from-port="0" to-layer="703" to-port="0" />
		<edge from-layer="177" from-port="0" to-layer="713" to-port="0" />
		<edge from-layer="178" from-port="0" to-layer="716" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="706" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="711" to-port="0" />
		<edge from-layer="181" from-port="0" to-layer="719" to-port="1" />
		<edge from-layer="182" from-port="0" to-layer="731" to-port="0" />
		<edge from-layer="182" from-port="0" to-layer="721" to-port="0" />
		<edge from-layer="183" from-port="0" to-layer="734" to-port="0" />
		<edge from-layer="184" from-port="0" to-layer="724" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="729" to-port="0" />
		<edge from-layer="186" from-port="0" to-layer="737" to-port="1" />
		<edge from-layer="187" from-port="0" to-layer="739" to-port="0" />
		<edge from-layer="187" from-port="0" to-layer="749" to-port="0" />
		<edge from-layer="188" from-port="0" to-layer="752" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="742" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="747" to-port="0" />
		<edge from-layer="191" from-port="0" to-layer="694" to-port="1" />
		<edge from-layer="192" from-port="0" to-layer="699" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="696" to-port="0" />
		<edge from-layer="193" from-port="0" to-layer="763" to-port="1" />
		<edge from-layer="194" from-port="0" to-layer="775" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="765" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="778" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="768" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="773" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="781" to-port="1" />
		<edge from-layer="199" from-port="0" to-layer="783" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="793" to-port="0" />
		<edge from-layer="200" from-port="0" to-layer="796" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="786" to-port="0" />
		<edge from-layer="202" from-port="0" to-layer="791" to-port="0" />
		<edge from-layer="203" from-port="0" to-layer="807" to-port="1" />
		<edge from-layer="204" from-port="0" to-layer="809" to-port="0" />
		<edge from-layer="204" from-port="0" to-layer="819" to-port="0" />
		<edge from-layer="205" from-port="0" to-layer="822" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="812" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="817" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="825" to-port="1" />
		<edge from-layer="209" from-port="0" to-layer="837" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="827" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="840" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="830" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="835" to-port="0" />
		<edge from-layer="213" from-port="0" to-layer="843" to-port="1" />
		<edge from-layer="214" from-port="0" to-layer="848" to-port="0" />
		<edge from-layer="214" from-port="0" to-layer="845" to-port="0" />
		<edge from-layer="215" from-port="1" to-layer="217" to-port="0" />
		<edge from-layer="216" from-port="0" to-layer="217" to-port="1" />
		<edge from-layer="217" from-port="2" to-layer="219" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="219" to-port="1" />
		<edge from-layer="219" from-port="2" to-layer="221" to-port="0" />
		<edge from-layer="220" from-port="0" to-layer="221" to-port="1" />
		<edge from-layer="221" from-port="2" to-layer="224" to-port="0" />
		<edge from-layer="221" from-port="2" to-layer="701" to-port="0" />
		<edge from-layer="222" from-port="0" to-layer="224" to-port="1" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="2" />
		<edge from-layer="224" from-port="3" to-layer="225" to-port="0" />
		<edge from-layer="225" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="229" to-port="0" />
		<edge from-layer="227" from-port="1" to-layer="229" to-port="1" />
		<edge from-layer="228" from-port="0" to-layer="229" to-port="2" />
		<edge from-layer="229" from-port="3" to-layer="230" to-port="1" />
		<edge from-layer="230" from-port="2" to-layer="231" to-port="1" />
		<edge from-layer="231" from-port="2" to-layer="233" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="1" />
		<edge from-layer="233" from-port="2" to-layer="235" to-port="0" />
		<edge from-layer="234" from-port="0" to-layer="235" to-port="1" />
		<edge from-layer="235" from-port="2" to-layer="236" to-port="0" />
		<edge from-layer="236" from-port="2" to-layer="237" to-port="2" />
		<edge from-layer="237" from-port="3" to-layer="261" to-port="0" />
		<edge from-layer="237" from-port="3" to-layer="239" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="1" />
		<edge from-layer="239" from-port="2" to-layer="240" to-port="0" />
		<edge from-layer="240" from-port="2" to-layer="241" to-port="0" />
		<edge from-layer="241" from-port="2" to-layer="242" to-port="0" />
		<edge from-layer="242" from-port="2" to-layer="243" to-port="0" />
		<edge from-layer="243" from-port="2" to-layer="245" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="245" to-port="1" />
		<edge from-layer="245" from-port="2" to-layer="247" to-port="0" />
		<edge from-layer="246" from-port="0" to-layer="247" to-port="1" />
		<edge from-layer="247" from-port="2" to-layer="249" to-port="0" />
		<edge from-layer="248" from-port="0" to-layer="543" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="509" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="433" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="250" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="317" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="251" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="252" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="512" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="511" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="510" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="545" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="544" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="249" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="432" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="591" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="590" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="589" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="588" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="475" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="431" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="430" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="546" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="363" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="284" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="320" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="283" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="622" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="623" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="624" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="362" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="625" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="659" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="399" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="658" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="657" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="656" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="478" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="364" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="477" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="365" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="476" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="319" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="396" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="318" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="397" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="285" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="286" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="398" to-port="1" />
		<edge from-layer="249" from-port="3" to-layer="251" to-port="0" />
		<edge from-layer="249" from-port="4" to-layer="252" to-port="0" />
		<edge from-layer="249" from-port="2" to-layer="250" to-port="0" />
		<edge from-layer="250" from-port="2" to-layer="253" to-port="0" />
		<edge from-layer="251" from-port="2" to-layer="253" to-port="1" />
		<edge from-layer="252" from-port="2" to-layer="253" to-port="2" />
		<edge from-layer="253" from-port="3" to-layer="255" to-port="0" />
		<edge from-layer="254" from-port="0" to-layer="255" to-port="1" />
		<edge from-layer="255" from-port="2" to-layer="257" to-port="0" />
		<edge from-layer="256" from-port="0" to-layer="257" to-port="1" />
		<edge from-layer="257" from-port="2" to-layer="258" to-port="0" />
		<edge from-layer="258" from-port="2" to-layer="259" to-port="0" />
		<edge from-layer="259" from-port="2" to-layer="260" to-port="0" />
		<edge from-layer="260" from-port="2" to-layer="261" to-port="1" />
		<edge from-layer="261" from-port="2" to-layer="272" to-port="0" />
		<edge from-layer="261" from-port="2" to-layer="263" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="264" to-port="0" />
		<edge from-layer="264" from-port="2" to-layer="265" to-port="0" />
		<edge from-layer="265" from-port="2" to-layer="266" to-port="0" />
		<edge from-layer="266" from-port="2" to-layer="267" to-port="0" />
		<edge from-layer="267" from-port="2" to-layer="268" to-port="0" />
		<edge from-layer="268" from-port="1" to-layer="269" to-port="0" />
		<edge from-layer="269" from-port="2" to-layer="270" to-port="0" />
		<edge from-layer="270" from-port="2" to-layer="271" to-port="0" />
		<edge from-layer="271" from-port="2" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="274" to-port="0" />
		<edge from-layer="272" from-port="2" to-layer="295" to-port="0" />
		<edge from-layer="273" from-port="0" to-layer="274" to-port="1" />
		<edge from-layer="274" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="275" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="276" from-port="2" to-layer="277" to-port="0" />
		<edge from-layer="277" from-port="2" to-layer="278" to-port="0" />
		<edge from-layer="278" from-port="2" to-layer="280" to-port="0" />
		<edge from-layer="279" from-port="0" to-layer="280" to-port="1" />
		<edge from-layer="280" from-port="2" to-layer="282" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="282" to-port="1" />
		<edge from-layer="282" from-port="2" to-layer="283" to-port="0" />
		<edge from-layer="283" from-port="4" to-layer="286" to-port="0" />
		<edge from-layer="283" from-port="3" to-layer="285" to-port="0" />
		<edge from-layer="283" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="284" from-port="2" to-layer="287" to-port="0" />
		<edge from-layer="285" from-port="2" to-layer="287" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="287" to-port="2" />
		<edge from-layer="287" from-port="3" to-layer="289" to-port="0" />
		<edge from-layer="288" from-port="0" to-layer="289" to-port="1" />
		<edge from-layer="289" from-port="2" to-layer="291" to-port="0" />
		<edge from-layer="290" from-port="0" to-layer="291" to-port="1" />
		<edge from-layer="291" from-port="2" to-layer="292" to-port="0" />
		<edge from-layer="292" from-port="2" to-layer="293" to-port="0" />
		<edge from-layer="293" from-port="2" to-layer="294" to-port="0" />
		<edge from-layer="294" from-port="2" to-layer="295" to-port="1" />
		<edge from-layer="295" from-port="2" to-layer="297" to-port="0" />
		<edge from-layer="295" from-port="2" to-layer="306" to-port="0" />
		<edge from-layer="296" from-port="0" to-layer="297" to-port="1" />
		<edge from-layer="297" from-port="2" to-layer="298" to-port="0" />
		<edge from-layer="298" from-port="2" to-layer="299" to-port="0" />
		<edge from-layer="299" from-port="2" to-layer="300" to-port="0" />
		<edge from-layer="300" from-port="2" to-layer="301" to-port="0" />
		<edge from-layer="301" from-port="2" to-layer="302" to-port="0" />
		<edge from-layer="302" from-port="1" to-layer="303" to-port="0" />
		<edge from-layer="303" from-port="2" to-layer="304" to-port="0" />
		<edge from-layer="304" from-port="2" to-layer="305" to-port="0" />
		<edge from-layer="305" from-port="2" to-layer="306" to-port="1" />
		<edge from-layer="306" from-port="2" to-layer="329" to-port="0" />
		<edge from-layer="306" from-port="2" to-layer="308" to-port="0" />
		<edge from-layer="307" from-port="0" to-layer="308" to-port="1" />
		<edge from-layer="308" from-port="2" to-layer="309" to-port="0" />
		<edge from-layer="309" from-port="2" to-layer="310" to-port="0" />
		<edge from-layer="310" from-port="2" to-layer="311" to-port="0" />
		<edge from-layer="311" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="312" from-port="2" to-layer="314" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="1" />
		<edge from-layer="314" from-port="2" to-layer="316" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="316" to-port="1" />
		<edge from-layer="316" from-port="2" to-layer="317" to-port="0" />
		<edge from-layer="317" from-port="2" to-layer="318" to-port="0" />
		<edge from-layer="317" from-port="3" to-layer="319" to-port="0" />
		<edge from-layer="317" from-port="4" to-layer="320" to-port="0" />
		<edge from-layer="318" from-port="2" to-layer="321" to-port="0" />
		<edge from-layer="319" from-port="2" to-layer="321" to-port="1" />
		<edge from-layer="320" from-port="2" to-layer="321" to-port="2" />
		<edge from-layer="321" from-port="3" to-layer="323" to-port="0" />
		<edge from-layer="322" from-port="0" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="325" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="325" to-port="1" />
		<edge from-layer="325" from-port="2" to-layer="326" to-port="0" />
		<edge from-layer="326" from-port="2" to-layer="327" to-port="0" />
		<edge from-layer="327" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="328" from-port="2" to-layer="329" to-port="1" />
		<edge from-layer="329" from-port="2" to-layer="331" to-port="0" />
		<edge from-layer="329" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="331" to-port="1" />
		<edge from-layer="331" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="332" from-port="2" to-layer="333" to-port="0" />
		<edge from-layer="333" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="334" from-port="2" to-layer="335" to-port="0" />
		<edge from-layer="335" from-port="2" to-layer="336" to-port="0" />
		<edge from-layer="336" from-port="1" to-layer="337" to-port="0" />
		<edge from-layer="337" from-port="2" to-layer="338" to-port="0" />
		<edge from-layer="338" from-port="2" to-layer="339" to-port="0" />
		<edge from-layer="339" from-port="2" to-layer="340" to-port="1" />
		<edge from-layer="340" from-port="2" to-layer="342" to-port="0" />
		<edge from-layer="340" from-port="2" to-layer="374" to-port="0" />
		<edge from-layer="341" from-port="0" to-layer="342" to-port="1" />
		<edge from-layer="342" from-port="2" to-layer="354" to-port="0" />
		<edge from-layer="342" from-port="2" to-layer="343" to-port="0" />
		<edge from-layer="343" from-port="2" to-layer="344" to-port="0" />
		<edge from-layer="344" from-port="2" to-layer="349" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="349" to-port="1" />
		<edge from-layer="346" from-port="0" to-layer="349" to-port="2" />
		<edge from-layer="347" from-port="0" to-layer="349" to-port="3" />
		<edge from-layer="348" from-port="0" to-layer="349" to-port="4" />
		<edge from-layer="349" from-port="5" to-layer="351" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="353" to-port="0" />
		<edge from-layer="352" from-port="0" to-layer="353" to-port="1" />
		<edge from-layer="353" from-port="2" to-layer="693" to-port="0" />
		<edge from-layer="354" from-port="2" to-layer="355" to-port="0" />
		<edge from-layer="355" from-port="2" to-layer="356" to-port="0" />
		<edge from-layer="356" from-port="2" to-layer="357" to-port="0" />
		<edge from-layer="357" from-port="2" to-layer="359" to-port="0" />
		<edge from-layer="358" from-port="0" to-layer="359" to-port="1" />
		<edge from-layer="359" from-port="2" to-layer="361" to-port="0" />
		<edge from-layer="360" from-port="0" to-layer="361" to-port="1" />
		<edge from-layer="361" from-port="2" to-layer="362" to-port="0" />
		<edge from-layer="362" from-port="2" to-layer="363" to-port="0" />
		<edge from-layer="362" from-port="3" to-layer="364" to-port="0" />
		<edge from-layer="362" from-port="4" to-layer="365" to-port="0" />
		<edge from-layer="363" from-port="2" to-layer="366" to-port="0" />
		<edge from-layer="364" from-port="2" to-layer="366" to-port="1" />
		<edge from-layer="365" from-port="2" to-layer="366" to-port="2" />
		<edge from-layer="366" from-port="3" to-layer="368" to-port="0" />
		<edge from-layer="367" from-port="0" to-layer="368" to-port="1" />
		<edge from-layer="368" from-port="2" to-layer="370" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="370" to-port="1" />
		<edge from-layer="370" from-port="2" to-layer="371" to-port="0" />
		<edge from-layer="371" from-port="2" to-layer="372" to-port="0" />
		<edge from-layer="372" from-port="2" to-layer="373" to-port="0" />
		<edge from-layer="373" from-port="2" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="376" to-port="0" />
		<edge from-layer="374" from-port="2" to-layer="385" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="376" to-port="1" />
		<edge from-layer="376" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="377" from-port="2" to-layer="378" to-port="0" />
		<edge from-layer="378" from-port="2" to-layer="379" to-port="0" />
		<edge from-layer="379" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="380" from-port="2" to-layer="381" to-port="0" />
		<edge from-layer="381" from-port="1" to-layer="382" to-port="0" />
		<edge from-layer="382" from-port="2" to-layer="383" to-port="0" />
		<edge from-layer="383" from-port="2" to-layer="384" to-port="0" />
		<edge from-layer="384" from-port="2" to-layer="385" to-port="1" />
		<edge from-layer="385" from-port="2" to-layer="387" to-port="0" />
		<edge from-layer="385" from-port="2" to-layer="408" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="387" to-port="1" />
		<edge from-layer="387" from-port="2" to-layer="388" to-port="0" />
		<edge from-layer="388" from-port="2" to-layer="389" to-port="0" />
		<edge from-layer="389" from-port="2" to-layer="390" to-port="0" />
		<edge from-layer="390" from-port="2" to-layer="391" to-port="0" />
		<edge from-layer="391" from-port="2" to-layer="393" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="393" to-port="1" />
		<edge from-layer="393" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="395" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="396" to-port="0" />
		<edge from-layer="396" from-port="4" to-layer="399" to-port="0" />
		<edge from-layer="396" from-port="3" to-layer="398" to-port="0" />
		<edge from-layer="396" from-port="2" to-layer="397" to-port="0" />
		<edge from-layer="397" from-port="2" to-layer="400" to-port="0" />
		<edge from-layer="398" from-port="2" to-layer="400" to-port="1" />
		<edge from-layer="399" from-port="2" to-layer="400" to-port="2" />
		<edge from-layer="400" from-port="3" to-layer="402" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="404" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="404" to-port="1" />
		<edge from-layer="404" from-port="2" to-layer="405" to-port="0" />
		<edge from-layer="405" from-port="2" to-layer="406" to-port="0" />
		<edge from-layer="406" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="407" from-port="2" to-layer="408" to-port="1" />
		<edge from-layer="408" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="408" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="411" to-port="0" />
		<edge from-layer="411" from-port="2" to-layer="412" to-port="0" />
		<edge from-layer="412" from-port="2" to-layer="413" to-port="0" />
		<edge from-layer="413" from-port="2" to-layer="414" to-port="0" />
		<edge from-layer="414" from-port="2" to-layer="415" to-port="0" />
		<edge from-layer="415" from-port="1" to-layer="416" to-port="0" />
		<edge from-layer="416" from-port="2" to-layer="417" to-port="0" />
		<edge from-layer="417" from-port="2" to-layer="418" to-port="0" />
		<edge from-layer="418" from-port="2" to-layer="419" to-port="1" />
		<edge from-layer="419" from-port="2" to-layer="442" to-port="0" />
		<edge from-layer="419" from-port="2" to-layer="421" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="421" to-port="1" />
		<edge from-layer="421" from-port="2" to-layer="422" to-port="0" />
		<edge from-layer="422" from-port="2" to-layer="423" to-port="0" />
		<edge from-layer="423" from-port="2" to-layer="424" to-port="0" />
		<edge from-layer="424" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="425" from-port="2" to-layer="427" to-port="0" />
		<edge from-layer="426" from-port="0" to-layer="427" to-port="1" />
		<edge from-layer="427" from-port="2" to-layer="429" to-port="0" />
		<edge from-layer="428" from-port="0" to-layer="429" to-port="1" />
		<edge from-layer="429" from-port="2" to-layer="430" to-port="0" />
		<edge from-layer="430" from-port="2" to-layer="431" to-port="0" />
		<edge from-layer="430" from-port="4" to-layer="433" to-port="0" />
		<edge from-layer="430" from-port="3" to-layer="432" to-port="0" />
		<edge from-layer="431" from-port="2" to-layer="434" to-port="0" />
		<edge from-layer="432" from-port="2" to-layer="434" to-port="1" />
		<edge from-layer="433" from-port="2" to-layer="434" to-port="2" />
		<edge from-layer="434" from-port="3" to-layer="436" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="1" />
		<edge from-layer="438" from-port="2" to-layer="439" to-port="0" />
		<edge from-layer="439" from-port="2" to-layer="440" to-port="0" />
		<edge from-layer="440" from-port="2" to-layer="441" to-port="0" />
		<edge from-layer="441" from-port="2" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="453" to-port="0" />
		<edge from-layer="442" from-port="2" to-layer="444" to-port="0" />
		<edge from-layer="443" from-port="0" to-layer="444" to-port="1" />
		<edge from-layer="444" from-port="2" to-layer="445" to-port="0" />
		<edge from-layer="445" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="446" from-port="2" to-layer="447" to-port="0" />
		<edge from-layer="447" from-port="2" to-layer="448" to-port="0" />
		<edge from-layer="448" from-port="2" to-layer="449" to-port="0" />
		<edge from-layer="449" from-port="1" to-layer="450" to-port="0" />
		<edge from-layer="450" from-port="2" to-layer="451" to-port="0" />
		<edge from-layer="451" from-port="2" to-layer="452" to-port="0" />
		<edge from-layer="452" from-port="2" to-layer="453" to-port="1" />
		<edge from-layer="453" from-port="2" to-layer="487" to-port="0" />
		<edge from-layer="453" from-port="2" to-layer="455" to-port="0" />
		<edge from-layer="454" from-port="0" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="467" to-port="0" />
		<edge from-layer="455" from-port="2" to-layer="456" to-port="0" />
		<edge from-layer="456" from-port="2" to-layer="457" to-port="0" />
		<edge from-layer="457" from-port="2" to-layer="462" to-port="0" />
		<edge from-layer="458" from-port="0" to-layer="462" to-port="1" />
		<edge from-layer="459" from-port="0" to-layer="462" to-port="2" />
		<edge from-layer="460" from-port="0" to-layer="462" to-port="3" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="4" />
		<edge from-layer="462" from-port="5" to-layer="464" to-port="0" />
		<edge from-layer="463" from-port="0" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="466" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="466" to-port="1" />
		<edge from-layer="466" from-port="2" to-layer="693" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="468" to-port="0" />
		<edge from-layer="468" from-port="2" to-layer="469" to-port="0" />
		<edge from-layer="469" from-port="2" to-layer="470" to-port="0" />
		<edge from-layer="470" from-port="2" to-layer="472" to-port="0" />
		<edge from-layer="471" from-port="0" to-layer="472" to-port="1" />
		<edge from-layer="472" from-port="2" to-layer="474" to-port="0" />
		<edge from-layer="473" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="474" from-port="2" to-layer="475" to-port="0" />
		<edge from-layer="475" from-port="3" to-layer="477" to-port="0" />
		<edge from-layer="475" from-port="4" to-layer="478" to-port="0" />
		<edge from-layer="475" from-port="2" to-layer="476" to-port="0" />
		<edge from-layer="476" from-port="2" to-layer="479" to-port="0" />
		<edge from-layer="477" from-port="2" to-layer="479" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="479" to-port="2" />
		<edge from-layer="479" from-port="3" to-layer="481" to-port="0" />
		<edge from-layer="480" from-port="0" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="483" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="483" to-port="1" />
		<edge from-layer="483" from-port="2" to-layer="484" to-port="0" />
		<edge from-layer="484" from-port="2" to-layer="485" to-port="0" />
		<edge from-layer="485" from-port="2" to-layer="486" to-port="0" />
		<edge from-layer="486" from-port="2" to-layer="487" to-port="1" />
		<edge from-layer="487" from-port="2" to-layer="489" to-port="0" />
		<edge from-layer="487" from-port="2" to-layer="498" to-port="0" />
		<edge from-layer="488" from-port="0" to-layer="489" to-port="1" />
		<edge from-layer="489" from-port="2" to-layer="490" to-port="0" />
		<edge from-layer="490" from-port="2" to-layer="491" to-port="0" />
		<edge from-layer="491" from-port="2" to-layer="492" to-port="0" />
		<edge from-layer="492" from-port="2" to-layer="493" to-port="0" />
		<edge from-layer="493" from-port="2" to-layer="494" to-port="0" />
		<edge from-layer="494" from-port="1" to-layer="495" to-port="0" />
		<edge from-layer="495" from-port="2" to-layer="496" to-port="0" />
		<edge from-layer="496" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="497" from-port="2" to-layer="498" to-port="1" />
		<edge from-layer="498" from-port="2" to-layer="500" to-port="0" />
		<edge from-layer="498" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="499" from-port="0" to-layer="500" to-port="1" />
		<edge from-layer="500" from-port="2" to-layer="501" to-port="0" />
		<edge from-layer="501" from-port="2" to-layer="502" to-port="0" />
		<edge from-layer="502" from-port="2" to-layer="503" to-port="0" />
		<edge from-layer="503" from-port="2" to-layer="504" to-port="0" />
		<edge from-layer="504" from-port="2" to-layer="506" to-port="0" />
		<edge from-layer="505" from-port="0" to-layer="506" to-port="1" />
		<edge from-layer="506" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="508" to-port="1" />
		<edge from-layer="508" from-port="2" to-layer="509" to-port="0" />
		<edge from-layer="509" from-port="2" to-layer="510" to-port="0" />
		<edge from-layer="509" from-port="3" to-layer="511" to-port="0" />
		<edge from-layer="509" from-port="4" to-layer="512" to-port="0" />
		<edge from-layer="510" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="511" from-port="2" to-layer="513" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="513" to-port="2" />
		<edge from-layer="513" from-port="3" to-layer="515" to-port="0" />
		<edge from-layer="514" from-port="0" to-layer="515" to-port="1" />
		<edge from-layer="515" from-port="2" to-layer="517" to-port="0" />
		<edge from-layer="516" from-port="0" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="518" to-port="0" />
		<edge from-layer="518" from-port="2" to-layer="519" to-port="0" />
		<edge from-layer="519" from-port="2" to-layer="520" to-port="0" />
		<edge from-layer="520" from-port="2" to-layer="521" to-port="1" />
		<edge from-layer="521" from-port="2" to-layer="532" to-port="0" />
		<edge from-layer="521" from-port="2" to-layer="523" to-port="0" />
		<edge from-layer="522" from-port="0" to-layer="523" to-port="1" />
		<edge from-layer="523" from-port="2" to-layer="524" to-port="0" />
		<edge from-layer="524" from-port="2" to-layer="525" to-port="0" />
		<edge from-layer="525" from-port="2" to-layer="526" to-port="0" />
		<edge from-layer="526" from-port="2" to-layer="527" to-port="0" />
		<edge from-layer="527" from-port="2" to-layer="528" to-port="0" />
		<edge from-layer="528" from-port="1" to-layer="529" to-port="0" />
		<edge from-layer="529" from-port="2" to-layer="530" to-port="0" />
		<edge from-layer="530" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="531" from-port="2" to-layer="532" to-port="1" />
		<edge from-layer="532" from-port="2" to-layer="534" to-port="0" />
		<edge from-layer="532" from-port="2" to-layer="555" to-port="0" />
		<edge from-layer="533" from-port="0" to-layer="534" to-port="1" />
		<edge from-layer="534" from-port="2" to-layer="535" to-port="0" />
		<edge from-layer="535" from-port="2" to-layer="536" to-port="0" />
		<edge from-layer="536" from-port="2" to-layer="537" to-port="0" />
		<edge from-layer="537" from-port="2" to-layer="538" to-port="0" />
		<edge from-layer="538" from-port="2" to-layer="540" to-port="0" />
		<edge from-layer="539" from-port="0" to-layer="540" to-port="1" />
		<edge from-layer="540" from-port="2" to-layer="542" to-port="0" />
		<edge from-layer="541" from-port="0" to-layer="542" to-port="1" />
		<edge from-layer="542" from-port="2" to-layer="543" to-port="0" />
		<edge from-layer="543" from-port="2" to-layer="544" to-port="0" />
		<edge from-layer="543" from-port="3" to-layer="545" to-port="0" />
		<edge from-layer="543" from-port="4" to-layer="546" to-port="0" />
		<edge from-layer="544" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="545" from-port="2" to-layer="547" to-port="1" />
		<edge from-layer="546" from-port="2" to-layer="547" to-port="2" />
		<edge from-layer="547" from-port="3" to-layer="549" to-port="0" />
		<edge from-layer="548" from-port="0" to-layer="549" to-port="1" />
		<edge from-layer="549" from-port="2" to-layer="551" to-port="0" />
		<edge from-layer="550" from-port="0" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="552" from-port="2" to-layer="553" to-port="0" />
		<edge from-layer="553" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="554" from-port="2" to-layer="555" to-port="1" />
		<edge from-layer="555" from-port="2" to-layer="566" to-port="0" />
		<edge from-layer="555" from-port="2" to-layer="557" to-port="0" />
		<edge from-layer="556" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="558" to-port="0" />
		<edge from-layer="558" from-port="2" to-layer="559" to-port="0" />
		<edge from-layer="559" from-port="2" to-layer="560" to-port="0" />
		<edge from-layer="560" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="561" from-port="2" to-layer="562" to-port="0" />
		<edge from-layer="562" from-port="1" to-layer="563" to-port="0" />
		<edge from-layer="563" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="564" from-port="2" to-layer="565" to-port="0" />
		<edge from-layer="565" from-port="2" to-layer="566" to-port="1" />
		<edge from-layer="566" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="566" from-port="2" to-layer="568" to-port="0" />
		<edge from-layer="567" from-port="0" to-layer="568" to-port="1" />
		<edge from-layer="568" from-port="2" to-layer="569" to-port="0" />
		<edge from-layer="568" from-port="2" to-layer="580" to-port="0" />
		<edge from-layer="569" from-port="2" to-layer="570" to-port="0" />
		<edge from-layer="570" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="571" from-port="0" to-layer="575" to-port="1" />
		<edge from-layer="572" from-port="0" to-layer="575" to-port="2" />
		<edge from-layer="573" from-port="0" to-layer="575" to-port="3" />
		<edge from-layer="574" from-port="0" to-layer="575" to-port="4" />
		<edge from-layer="575" from-port="5" to-layer="577" to-port="0" />
		<edge from-layer="576" from-port="0" to-layer="577" to-port="1" />
		<edge from-layer="577" from-port="2" to-layer="579" to-port="0" />
		<edge from-layer="578" from-port="0" to-layer="579" to-port="1" />
		<edge from-layer="579" from-port="2" to-layer="693" to-port="2" />
		<edge from-layer="580" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="581" from-port="2" to-layer="582" to-port="0" />
		<edge from-layer="582" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="583" from-port="2" to-layer="585" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="585" to-port="1" />
		<edge from-layer="585" from-port="2" to-layer="587" to-port="0" />
		<edge from-layer="586" from-port="0" to-layer="587" to-port="1" />
		<edge from-layer="587" from-port="2" to-layer="588" to-port="0" />
		<edge from-layer="588" from-port="4" to-layer="591" to-port="0" />
		<edge from-layer="588" from-port="2" to-layer="589" to-port="0" />
		<edge from-layer="588" from-port="3" to-layer="590" to-port="0" />
		<edge from-layer="589" from-port="2" to-layer="592" to-port="0" />
		<edge from-layer="590" from-port="2" to-layer="592" to-port="1" />
		<edge from-layer="591" from-port="2" to-layer="592" to-port="2" />
		<edge from-layer="592" from-port="3" to-layer="594" to-port="0" />
		<edge from-layer="593" from-port="0" to-layer="594" to-port="1" />
		<edge from-layer="594" from-port="2" to-layer="596" to-port="0" />
		<edge from-layer="595" from-port="0" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="597" from-port="2" to-layer="598" to-port="0" />
		<edge from-layer="598" from-port="2" to-layer="599" to-port="0" />
		<edge from-layer="599" from-port="2" to-layer="600" to-port="1" />
		<edge from-layer="600" from-port="2" to-layer="602" to-port="0" />
		<edge from-layer="600" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="601" from-port="0" to-layer="602" to-port="1" />
		<edge from-layer="602" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="603" from-port="2" to-layer="604" to-port="0" />
		<edge from-layer="604" from-port="2" to-layer="605" to-port="0" />
		<edge from-layer="605" from-port="2" to-layer="606" to-port="0" />
		<edge from-layer="606" from-port="2" to-layer="607" to-port="0" />
		<edge from-layer="607" from-port="1" to-layer="608" to-port="0" />
		<edge from-layer="608" from-port="2" to-layer="609" to-port="0" />
		<edge from-layer="609" from-port="2" to-layer="610" to-port="0" />
		<edge from-layer="610" from-port="2" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="613" to-port="0" />
		<edge from-layer="611" from-port="2" to-layer="634" to-port="0" />
		<edge from-layer="612" from-port="0" to-layer="613" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="614" to-port="0" />
		<edge from-layer="614" from-port="2" to-layer="615" to-port="0" />
		<edge from-layer="615" from-port="2" to-layer="616" to-port="0" />
		<edge from-layer="616" from-port="2" to-layer="617" to-port="0" />
		<edge from-layer="617" from-port="2" to-layer="619" to-port="0" />
		<edge from-layer="618" from-port="0" to-layer="619" to-port="1" />
		<edge from-layer="619" from-port="2" to-layer="621" to-port="0" />
		<edge from-layer="620" from-port="0" to-layer="621" to-port="1" />
		<edge from-layer="621" from-port="2" to-layer="622" to-port="0" />
		<edge from-layer="622" from-port="2" to-layer="623" to-port="0" />
		<edge from-layer="622" from-port="3" to-layer="624" to-port="0" />
		<edge from-layer="622" from-port="4" to-layer="625" to-port="0" />
		<edge from-layer="623" from-port="2" to-layer="626" to-port="0" />
		<edge from-layer="624" from-port="2" to-layer="626" to-port="1" />
		<edge from-layer="625" from-port="2" to-layer="626" to-port="2" />
		<edge from-layer="626" from-port="3" to-layer="628" to-port="0" />
		<edge from-layer="627" from-port="0" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="630" to-port="0" />
		<edge from-layer="629" from-port="0" to-layer="630" to-port="1" />
		<edge from-layer="630" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="631" from-port="2" to-layer="632" to-port="0" />
		<edge from-layer="632" from-port="2" to-layer="633" to-port="0" />
		<edge from-layer="633" from-port="2" to-layer="634" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="645" to-port="0" />
		<edge from-layer="634" from-port="2" to-layer="636" to-port="0" />
		<edge from-layer="635" from-port="0" to-layer="636" to-port="1" />
		<edge from-layer="636" from-port="2" to-layer="637" to-port="0" />
		<edge from-layer="637" from-port="2" to-layer="638" to-port="0" />
		<edge from-layer="638" from-port="2" to-layer="639" to-port="0" />
		<edge from-layer="639" from-port="2" to-layer="640" to-port="0" />
		<edge from-layer="640" from-port="2" to-layer="641" to-port="0" />
		<edge from-layer="641" from-port="1" to-layer="642" to-port="0" />
		<edge from-layer="642" from-port="2" to-layer="643" to-port="0" />
		<edge from-layer="643" from-port="2" to-layer="644" to-port="0" />
		<edge from-layer="644" from-port="2" to-layer="645" to-port="1" />
		<edge from-layer="645" from-port="2" to-layer="668" to-port="0" />
		<edge from-layer="645" from-port="2" to-layer="647" to-port="0" />
		<edge from-layer="646" from-port="0" to-layer="647" to-port="1" />
		<edge from-layer="647" from-port="2" to-layer="648" to-port="0" />
		<edge from-layer="648" from-port="2" to-layer="649" to-port="0" />
		<edge from-layer="649" from-port="2" to-layer="650" to-port="0" />
		<edge from-layer="650" from-port="2" to-layer="651" to-port="0" />
		<edge from-layer="651" from-port="2" to-layer="653" to-port="0" />
		<edge from-layer="652" from-port="0" to-layer="653" to-port="1" />
		<edge from-layer="653" from-port="2" to-layer="655" to-port="0" />
		<edge from-layer="654" from-port="0" to-layer="655" to-port="1" />
		<edge from-layer="655" from-port="2" to-layer="656" to-port="0" />
		<edge from-layer="656" from-port="2" to-layer="657" to-port="0" />
		<edge from-layer="656" from-port="3" to-layer="658" to-port="0" />
		<edge from-layer="656" from-port="4" to-layer="659" to-port="0" />
		<edge from-layer="657" from-port="2" to-layer="660" to-port="0" />
		<edge from-layer="658" from-port="2" to-layer="660" to-port="1" />
		<edge from-layer="659" from-port="2" to-layer="660" to-port="2" />
		<edge from-layer="660" from-port="3" to-layer="662" to-port="0" />
		<edge from-layer="661" from-port="0" to-layer="662" to-port="1" />
		<edge from-layer="662" from-port="2" to-layer="664" to-port="0" />
		<edge from-layer="663" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="664" from-port="2" to-layer="665" to-port="0" />
		<edge from-layer="665" from-port="2" to-layer="666" to-port="0" />
		<edge from-layer="666" from-port="2" to-layer="667" to-port="0" />
		<edge from-layer="667" from-port="2" to-layer="668" to-port="1" />
		<edge from-layer="668" from-port="2" to-layer="679" to-port="0" />
		<edge from-layer="668" from-port="2" to-layer="670" to-port="0" />
		<edge from-layer="669" from-port="0" to-layer="670" to-port="1" />
		<edge from-layer="670" from-port="2" to-layer="671" to-port="0" />
		<edge from-layer="671" from-port="2" to-layer="672" to-port="0" />
		<edge from-layer="672" from-port="2" to-layer="673" to-port="0" />
		<edge from-layer="673" from-port="2" to-layer="674" to-port="0" />
		<edge from-layer="674" from-port="2" to-layer="675" to-port="0" />
		<edge from-layer="675" from-port="1" to-layer="676" to-port="0" />
		<edge from-layer="676" from-port="2" to-layer="677" to-port="0" />
		<edge from-layer="677" from-port="2" to-layer="678" to-port="0" />
		<edge from-layer="678" from-port="2" to-layer="679" to-port="1" />
		<edge from-layer="679" from-port="2" to-layer="681" to-port="0" />
		<edge from-layer="680" from-port="0" to-layer="681" to-port="1" />
		<edge from-layer="681" from-port="2" to-layer="682" to-port="0" />
		<edge from-layer="682" from-port="2" to-layer="683" to-port="0" />
		<edge from-layer="683" from-port="2" to-layer="688" to-port="0" />
		<edge from-layer="684" from-port="0" to-layer="688" to-port="1" />
		<edge from-layer="685" from-port="0" to-layer="688" to-port="2" />
		<edge from-layer="686" from-port="0" to-layer="688" to-port="3" />
		<edge from-layer="687" from-port="0" to-layer="688" to-port="4" />
		<edge from-layer="688" from-port="5" to-layer="690" to-port="0" />
		<edge from-layer="689" from-port="0" to-layer="690" to-port="1" />
		<edge from-layer="690" from-port="2" to-layer="692" to-port="0" />
		<edge from-layer="691" from-port="0" to-layer="692" to-port="1" />
		<edge from-layer="692" from-port="2" to-layer="693" to-port="3" />
		<edge from-layer="693" from-port="4" to-layer="694" to-port="0" />
		<edge from-layer="694" from-port="2" to-layer="700" to-port="0" />
		<edge from-layer="695" from-port="0" to-layer="698" to-port="0" />
		<edge from-layer="696" from-port="1" to-layer="698" to-port="1" />
		<edge from-layer="697" from-port="0" to-layer="698" to-port="2" />
		<edge from-layer="698" from-port="3" to-layer="699" to-port="1" />
		<edge from-layer="699" from-port="2" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="761" to-port="0" />
		<edge from-layer="701" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="702" from-port="0" to-layer="705" to-port="0" />
		<edge from-layer="703" from-port="1" to-layer="705" to-port="1" />
		<edge from-layer="704" from-port="0" to-layer="705" to-port="2" />
		<edge from-layer="705" from-port="3" to-layer="706" to-port="1" />
		<edge from-layer="705" from-port="3" to-layer="714" to-port="1" />
		<edge from-layer="705" from-port="3" to-layer="716" to-port="1" />
		<edge from-layer="706" from-port="2" to-layer="708" to-port="0" />
		<edge from-layer="707" from-port="0" to-layer="708" to-port="1" />
		<edge from-layer="708" from-port="2" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="715" to-port="0" />
		<edge from-layer="710" from-port="0" to-layer="711" to-port="1" />
		<edge from-layer="711" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="712" from-port="1" to-layer="713" to-port="1" />
		<edge from-layer="713" from-port="2" to-layer="714" to-port="0" />
		<edge from-layer="714" from-port="2" to-layer="715" to-port="1" />
		<edge from-layer="715" from-port="2" to-layer="717" to-port="0" />
		<edge from-layer="716" from-port="2" to-layer="717" to-port="1" />
		<edge from-layer="717" from-port="2" to-layer="718" to-port="0" />
		<edge from-layer="718" from-port="1" to-layer="719" to-port="0" />
		<edge from-layer="719" from-port="2" to-layer="727" to-port="0" />
		<edge from-layer="720" from-port="0" to-layer="723" to-port="0" />
		<edge from-layer="721" from-port="1" to-layer="723" to-port="1" />
		<edge from-layer="722" from-port="0" to-layer="723" to-port="2" />
		<edge from-layer="723" from-port="3" to-layer="734" to-port="1" />
		<edge from-layer="723" from-port="3" to-layer="732" to-port="1" />
		<edge from-layer="723" from-port="3" to-layer="724" to-port="1" />
		<edge from-layer="724" from-port="2" to-layer="726" to-port="0" />
		<edge from-layer="725" from-port="0" to-layer="726" to-port="1" />
		<edge from-layer="726" from-port="2" to-layer="727" to-port="1" />
		<edge from-layer="727" from-port="2" to-layer="733" to-port="0" />
		<edge from-layer="728" from-port="0" to-layer="729" to-port="1" />
		<edge from-layer="729" from-port="2" to-layer="730" to-port="0" />
		<edge from-layer="730" from-port="1" to-layer="731" to-port="1" />
		<edge from-layer="731" from-port="2" to-layer="732" to-port="0" />
		<edge from-layer="732" from-port="2" to-layer="733" to-port="1" />
		<edge from-layer="733" from-port="2" to-layer="735" to-port="0" />
		<edge from-layer="734" from-port="2" to-layer="735" to-port="1" />
		<edge from-layer="735" from-port="2" to-layer="736" to-port="0" />
		<edge from-layer="736" from-port="1" to-layer="737" to-port="0" />
		<edge from-layer="736" from-port="1" to-layer="799" to-port="0" />
		<edge from-layer="736" from-port="1" to-layer="806" to-port="1" />
		<edge from-layer="737" from-port="2" to-layer="745" to-port="0" />
		<edge from-layer="738" from-port="0" to-layer="741" to-port="0" />
		<edge from-layer="739" from-port="1" to-layer="741" to-port="1" />
		<edge from-layer="740" from-port="0" to-layer="741" to-port="2" />
		<edge from-layer="741" from-port="3" to-layer="752" to-port="1" />
		<edge from-layer="741" from-port="3" to-layer="742" to-port="1" />
		<edge from-layer="741" from-port="3" to-layer="750" to-port="1" />
		<edge from-layer="742" from-port="2" to-layer="744" to-port="0" />
		<edge from-layer="743" from-port="0" to-layer="744" to-port="1" />
		<edge from-layer="744" from-port="2" to-layer="745" to-port="1" />
		<edge from-layer="745" from-port="2" to-layer="751" to-port="0" />
		<edge from-layer="746" from-port="0" to-layer="747" to-port="1" />
		<edge from-layer="747" from-port="2" to-layer="748" to-port="0" />
		<edge from-layer="748" from-port="1" to-layer="749" to-port="1" />
		<edge from-layer="749" from-port="2" to-layer="750" to-port="0" />
		<edge from-layer="750" from-port="2" to-layer="751" to-port="1" />
		<edge from-layer="751" from-port="2" to-layer="753" to-port="0" />
		<edge from-layer="752" from-port="2" to-layer="753" to-port="1" />
		<edge from-layer="753" from-port="2" to-layer="754" to-port="0" />
		<edge from-layer="754" from-port="1" to-layer="762" to-port="1" />
		<edge from-layer="754" from-port="1" to-layer="755" to-port="0" />
		<edge from-layer="755" from-port="1" to-layer="758" to-port="0" />
		<edge from-layer="756" from-port="0" to-layer="758" to-port="1" />
		<edge from-layer="757" from-port="0" to-layer="758" to-port="2" />
		<edge from-layer="758" from-port="3" to-layer="759" to-port="0" />
		<edge from-layer="759" from-port="1" to-layer="761" to-port="1" />
		<edge from-layer="760" from-port="0" to-layer="761" to-port="2" />
		<edge from-layer="761" from-port="3" to-layer="762" to-port="0" />
		<edge from-layer="762" from-port="2" to-layer="763" to-port="0" />
		<edge from-layer="763" from-port="2" to-layer="771" to-port="0" />
		<edge from-layer="764" from-port="0" to-layer="767" to-port="0" />
		<edge from-layer="765" from-port="1" to-layer="767" to-port="1" />
		<edge from-layer="766" from-port="0" to-layer="767" to-port="2" />
		<edge from-layer="767" from-port="3" to-layer="776" to-port="1" />
		<edge from-layer="767" from-port="3" to-layer="768" to-port="1" />
		<edge from-layer="767" from-port="3" to-layer="778" to-port="1" />
		<edge from-layer="768" from-port="2" to-layer="770" to-port="0" />
		<edge from-layer="769" from-port="0" to-layer="770" to-port="1" />
		<edge from-layer="770" from-port="2" to-layer="771" to-port="1" />
		<edge from-layer="771" from-port="2" to-layer="777" to-port="0" />
		<edge from-layer="772" from-port="0" to-layer="773" to-port="1" />
		<edge from-layer="773" from-port="2" to-layer="774" to-port="0" />
		<edge from-layer="774" from-port="1" to-layer="775" to-port="1" />
		<edge from-layer="775" from-port="2" to-layer="776" to-port="0" />
		<edge from-layer="776" from-port="2" to-layer="777" to-port="1" />
		<edge from-layer="777" from-port="2" to-layer="779" to-port="0" />
		<edge from-layer="778" from-port="2" to-layer="779" to-port="1" />
		<edge from-layer="779" from-port="2" to-layer="780" to-port="0" />
		<edge from-layer="780" from-port="1" to-layer="781" to-port="0" />
		<edge from-layer="781" from-port="2" to-layer="789" to-port="0" />
		<edge from-layer="782" from-port="0" to-layer="785" to-port="0" />
		<edge from-layer="783" from-port="1" to-layer="785" to-port="1" />
		<edge from-layer="784" from-port="0" to-layer="785" to-port="2" />
		<edge from-layer="785" from-port="3" to-layer="786" to-port="1" />
		<edge from-layer="785" from-port="3" to-layer="794" to-port="1" />
		<edge from-layer="785" from-port="3" to-layer="796" to-port="1" />
		<edge from-layer="786" from-port="2" to-layer="788" to-port="0" />
		<edge from-layer="787" from-port="0" to-layer="788" to-port="1" />
		<edge from-layer="788" from-port="2" to-layer="789" to-port="1" />
		<edge from-layer="789" from-port="2" to-layer="795" to-port="0" />
		<edge from-layer="790" from-port="0" to-layer="791" to-port="1" />
		<edge from-layer="791" from-port="2" to-layer="792" to-port="0" />
		<edge from-layer="792" from-port="1" to-layer="793" to-port="1" />
		<edge from-layer="793" from-port="2" to-layer="794" to-port="0" />
		<edge from-layer="794" from-port="2" to-layer="795" to-port="1" />
		<edge from-layer="795" from-port="2" to-layer="797" to-port="0" />
		<edge from-layer="796" from-port="2" to-layer="797" to-port="1" />
		<edge from-layer="797" from-port="2" to-layer="798" to-port="0" />
		<edge from-layer="798" from-port="1" to-layer="805" to-port="0" />
		<edge from-layer="799" from-port="1" to-layer="802" to-port="0" />
		<edge from-layer="800" from-port="0" to-layer="802" to-port="1" />
		<edge from-layer="801" from-port="0" to-layer="802" to-port="2" />
		<edge from-layer="802" from-port="3" to-layer="803" to-port="0" />
		<edge from-layer="803" from-port="1" to-layer="805" to-port="1" />
		<edge from-layer="804" from-port="0" to-layer="805" to-port="2" />
		<edge from-layer="805" from-port="3" to-layer="806" to-port="0" />
		<edge from-layer="806" from-port="2" to-layer="807" to-port="0" />
		<edge from-layer="807" from-port="2" to-layer="815" to-port="0" />
		<edge from-layer="808" from-port="0" to-layer="811" to-port="0" />
		<edge from-layer="809" from-port="1" to-layer="811" to-port="1" />
		<edge from-layer="810" from-port="0" to-layer="811" to-port="2" />
		<edge from-layer="811" from-port="3" to-layer="820" to-port="1" />
		<edge from-layer="811" from-port="3" to-layer="822" to-port="1" />
		<edge from-layer="811" from-port="3" to-layer="812" to-port="1" />
		<edge from-layer="812" from-port="2" to-layer="814" to-port="0" />
		<edge from-layer="813" from-port="0" to-layer="814" to-port="1" />
		<edge from-layer="814" from-port="2" to-layer="815" to-port="1" />
		<edge from-layer="815" from-port="2" to-layer="821" to-port="0" />
		<edge from-layer="816" from-port="0" to-layer="817" to-port="1" />
		<edge from-layer="817" from-port="2" to-layer="818" to-port="0" />
		<edge from-layer="818" from-port="1" to-layer="819" to-port="1" />
		<edge from-layer="819" from-port="2" to-layer="820" to-port="0" />
		<edge from-layer="820" from-port="2" to-layer="821" to-port="1" />
		<edge from-layer="821" from-port="2" to-layer="823" to-port="0" />
		<edge from-layer="822" from-port="2" to-layer="823" to-port="1" />
		<edge from-layer="823" from-port="2" to-layer="824" to-port="0" />
		<edge from-layer="824" from-port="1" to-layer="825" to-port="0" />
		<edge from-layer="825" from-port="2" to-layer="833" to-port="0" />
		<edge from-layer="826" from-port="0" to-layer="829" to-port="0" />
		<edge from-layer="827" from-port="1" to-layer="829" to-port="1" />
		<edge from-layer="828" from-port="0" to-layer="829" to-port="2" />
		<edge from-layer="829" from-port="3" to-layer="838" to-port="1" />
		<edge from-layer="829" from-port="3" to-layer="840" to-port="1" />
		<edge from-layer="829" from-port="3" to-layer="830" to-port="1" />
		<edge from-layer="830" from-port="2" to-layer="832" to-port="0" />
		<edge from-layer="831" from-port="0" to-layer="832" to-port="1" />
		<edge from-layer="832" from-port="2" to-layer="833" to-port="1" />
		<edge from-layer="833" from-port="2" to-layer="839" to-port="0" />
		<edge from-layer="834" from-port="0" to-layer="835" to-port="1" />
		<edge from-layer="835" from-port="2" to-layer="836" to-port="0" />
		<edge from-layer="836" from-port="1" to-layer="837" to-port="1" />
		<edge from-layer="837" from-port="2" to-layer="838" to-port="0" />
		<edge from-layer="838" from-port="2" to-layer="839" to-port="1" />
		<edge from-layer="839" from-port="2" to-layer="841" to-port="0" />
		<edge from-layer="840" from-port="2" to-layer="841" to-port="1" />
		<edge from-layer="841" from-port="2" to-layer="842" to-port="0" />
		<edge from-layer="842" from-port="1" to-layer="843" to-port="0" />
		<edge from-layer="843" from-port="2" to-layer="849" to-port="0" />
		<edge from-layer="844" from-port="0" to-layer="847" to-port="0" />
		<edge from-layer="845" from-port="1" to-layer="847" to-port="1" />
		<edge from-layer="846" from-port="0" to-layer="847" to-port="2" />
		<edge from-layer="847" from-port="3" to-layer="848" to-port="1" />
		<edge from-layer="848" from-port="2" to-layer="849" to-port="1" />
		<edge from-layer="849" from-port="2" to-layer="850" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<Runtime_version value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<conversion_parameters>
			<framework value="pytorch" />
			<is_python_object value="True" />
		</conversion_parameters>
	</rt_info>
</net>
